// Playing for credits, as on a video poker machine.

import { termIn } from "../cards/explained.js";
import { HandOfCards, TURN_GAP_MS } from "../cards/hand.js";
import { cardNames, rankName } from "../cards/names.js";
import { rankLine } from "../cards/rank-line.js";
import { rowName } from "../odds/text.js";
import { listenForKeys } from "../shell/keys.js";
import { announce } from "../shell/notices.js";
import { button, choice, mainButton } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { number } from "../ui/i18n.js";
import { sentences } from "../ui/sentences.js";
import { sound } from "../ui/sound.js";
import { houseRule } from "./games.js";
import { otherHands, payTable } from "./glass.js";
import { review, verdict } from "./review.js";
import { HAND_COUNTS, store } from "./store.js";
import { text } from "./text.js";

/** @import { TrainerView } from "../../pkg/draw_poker.js" */

/** @param {AbortSignal} signal */
export function machine(signal) {
  const rule = html("p", { class: "house-rule" });
  const hand = new HandOfCards((toggle) => {
    store.act({ toggle });
    sound.tap();
  }, "held");
  const rank = rankLine();
  const main = mainButton(() => {
    store.act(nextStep(store.view));
    speak(store.view);
    soundOf(store.view);
  });
  const fix = () => {
    store.act("fix");
    announce(text().nowHeld(cardNames(heldCodes(store.view))));
    main.focus();
  };
  const [meters, credits] = [html("div", { class: "meters" }), html("div", { class: "meters" })];
  const coach = html("div", { class: "coaching" });
  const changing = html("small", {}, text().changing);
  const pays = html("div", { class: "pay-table" });
  const paysBeneath = html("div", { class: "pay-table beneath panel" });
  const others = html("ul", { class: "other-hands", "aria-label": text().otherHands });
  const warning = html("div", { class: "warning" });
  const glass = html("div", { class: "glass" }, pays, others, warning);
  const console = html("div", { class: "console" }, meters, main, credits);
  const stage = html("div", { class: "stage" }, rule, hand.element, rank.element, console);
  const cabinet = html("div", { class: "cabinet" }, glass, stage);

  store.subscribe((view) => {
    const { round } = view;
    const [drawn, warned] = [round?.stage === "drawn", round?.stage === "warned"];
    rule.textContent = houseRule((round ?? view).wild);
    const advised = warned ? round?.review?.best.kept : undefined;
    hand.show(round?.cards ?? null, round && !drawn ? "select" : "done", advised);
    const name = describeHand(view);
    rank.show(name, drawn && Boolean(round?.pay), termIn(name[0]));
    main.textContent = warned ? text().drawAnyway : text().steps[nextStep(view)];
    const won = drawn ? (round?.win ?? 0) : 0;
    fill(meters, meter("stake", text().stake, view.stake), meter("win", text().win, won));
    fill(credits, meter("credits", text().credits, view.credits));
    const help = !drawn && html("small", {}, round ? text().pickHolds : text().howToPlay);
    fill(coach, round?.review ? review(round.review, !warned) : help);
    const objection = warned && round?.review && html("p", {}, verdict(round.review));
    fill(warning, objection, objection && button("solid", fix, text().fix));
    changing.hidden = !view.pay_table.changing;
    fill(pays, payTable(view.pay_table));
    fill(others, ...otherHands(view));
    paysBeneath.hidden = others.childElementCount === 0;
    fill(paysBeneath, !paysBeneath.hidden && payTable(view.pay_table));
    glass.dataset.hands = String(others.childElementCount + 1);
    cabinet.classList.toggle("won", won > 0);
  }, signal);
  listenForKeys({ main: () => main, numbered: () => hand.buttons }, signal);

  const side = html(
    "div",
    { class: "stack beside" },
    changing,
    coach,
    options(signal),
    paysBeneath,
  );
  return html("div", { class: "machine" }, cabinet, side);
}

/** @type {(look: string, label: string, value: number) => HTMLElement} */
function meter(look, label, value) {
  const reading = html("strong", {}, number(value));
  return html("p", { class: `meter ${look}` }, html("small", {}, label), reading);
}

/** @param {AbortSignal} signal */
function options(signal) {
  /** @param {number[]} values */
  const numbered = (values) => values.map((value) => ({ value, label: number(value) }));
  const bet = choice({ legend: text().bet, look: "segments" }, numbered([1, 2, 3, 4, 5]), (coins) =>
    store.act({ set_bet: coins }),
  );
  const hands = choice(
    { legend: text().handsAtOnce, look: "segments" },
    numbered(HAND_COUNTS),
    (count) => store.act({ set_hands: count }),
  );
  const modes = /** @type {const} */ (["warn", "review", "silent"]).map((value) => ({
    value,
    label: text().coaching[value],
  }));
  const coaching = choice({ legend: text().coach, look: "segments" }, modes, (set_coaching) =>
    store.act({ set_coaching }),
  );
  store.subscribe((view) => {
    bet.show(view.bet);
    hands.show(view.hands);
    coaching.show(view.coaching);
  }, signal);
  const refill = button("quiet", () => store.act("refill"), html("u", {}, text().steps.refill));
  const playMoney = html("div", { class: "row" }, html("small", {}, text().playMoney), refill);
  const all = [bet.element, hands.element, coaching.element, playMoney];
  return html("div", { class: "stack options" }, ...all);
}

/** @param {TrainerView} view */
function nextStep({ round, can_afford }) {
  if (round && round.stage !== "drawn") return "draw";
  return can_afford ? "deal" : "refill";
}

/** @param {TrainerView} view */
const heldCodes = ({ round }) => round?.cards.filter((c) => c.marked).map((c) => c.code) ?? [];

/** @param {TrainerView} view */
function describeHand({ round }) {
  if (!round) return [text().ready, ""];
  if (!round.unpaid)
    return [rowName(round.row), round.stage === "drawn" ? text().pays(round.pay) : ""];
  const lowest = round.lowest_row;
  return round.unpaid.category === "high-card"
    ? [rowName("nothing"), ""]
    : [rankName(round.unpaid)[0], text().tooLow(text().lowest[lowest] ?? rowName(lowest))];
}

/** @param {TrainerView} view */
function speak(view) {
  const { round, credits } = view;
  const hand = round &&
    round.stage !== "warned" && [
      cardNames(round.cards.map(({ code }) => code)),
      describeHand(view).join(""),
    ];
  const parts = [
    ...(hand || []),
    round?.stage === "drawn" && round.others.length > 0 && `${text().win} ${number(round.win)}`,
    round?.review && verdict(round.review),
    `${text().credits} ${number(credits)}`,
  ];
  announce(sentences(parts));
}

/** @param {TrainerView} view */
function soundOf({ round }) {
  if (!round || round.stage === "warned") return;
  if (round.stage !== "drawn") return sound.cards(5);
  const drawn = round.cards.filter((card) => card.drawn).length;
  sound.cards(drawn, TURN_GAP_MS);
  if (round.win > 0) sound.cheer("small", drawn * TURN_GAP_MS);
}
