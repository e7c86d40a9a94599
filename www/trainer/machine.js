// Playing for credits, as on a video poker machine.

import { HandOfCards, TURN_GAP_MS } from "../cards/hand.js";
import { cardNames, names, rankName } from "../cards/names.js";
import { rankLine } from "../cards/rank-line.js";
import { rowName } from "../odds/text.js";
import { listenForKeys } from "../shell/keys.js";
import { announce } from "../shell/notices.js";
import { button, choice, mainButton } from "../ui/controls.js";
import { table } from "../ui/data.js";
import { fill, html } from "../ui/dom.js";
import { number } from "../ui/i18n.js";
import { sentences } from "../ui/sentences.js";
import { sound } from "../ui/sound.js";
import { wildIn } from "./games.js";
import { review, verdict } from "./review.js";
import { store } from "./store.js";
import { text } from "./text.js";

/** @import { PayTableView, TrainerView, Variant } from "../../pkg/draw_poker.js" */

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
  const credits = html("p", { class: "credits" });
  const coach = html("div", { class: "coaching" });
  const changing = html("small", {}, text().changing);
  const pays = html("div", { class: "panel pay-table" });
  const coins = [1, 2, 3, 4, 5].map((value) => ({ value, label: String(value) }));
  const bet = choice({ legend: text().bet, look: "segments" }, coins, (set_bet) =>
    store.act({ set_bet }),
  );
  const modes = /** @type {const} */ (["warn", "review", "silent"]).map((value) => ({
    value,
    label: text().coaching[value],
  }));
  const coaching = choice({ legend: text().coach, look: "segments" }, modes, (set_coaching) =>
    store.act({ set_coaching }),
  );

  store.subscribe((view) => {
    const { round } = view;
    const drawn = round?.stage === "drawn";
    rule.textContent = houseRule((round ?? view.chosen.machine).game);
    const advised = round?.stage === "warned" ? round.review?.best.kept : undefined;
    hand.show(round?.cards ?? null, round && !drawn ? "select" : "done", advised);
    rank.show(describeHand(view), drawn && round.win > 0);
    main.textContent = round?.stage === "warned" ? text().drawAnyway : text().steps[nextStep(view)];
    fill(credits, html("small", {}, text().credits), html("strong", {}, number(view.credits)));
    const fixButton = round?.stage === "warned" && button("outline", fix, text().fix);
    fill(
      coach,
      round?.review
        ? review(round.review, fixButton)
        : !drawn && html("small", {}, round ? text().pickHolds : text().howToPlay),
    );
    changing.hidden = !view.pay_table.changing;
    fill(pays, payTable(view.pay_table));
    bet.show(view.bet);
    coaching.show(view.coaching);
  }, signal);
  listenForKeys({ main: () => main, numbered: () => hand.buttons }, signal);

  const console = html("div", { class: "console" }, credits, main);
  const refill = button("quiet", () => store.act("refill"), html("u", {}, text().steps.refill));
  const playMoney = html("div", { class: "row" }, html("small", {}, text().playMoney), refill);
  return html(
    "div",
    { class: "machine" },
    pays,
    html("div", { class: "stage" }, rule, hand.element, rank.element, console, changing, coach),
    html("div", { class: "stack options" }, bet.element, coaching.element, playMoney),
  );
}

/** @param {Variant} game */
export function houseRule(game) {
  return [names().aceRule.standard, text().wild[wildIn(game)]].filter(Boolean).join(" · ");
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
    return [rowName(round.row), round.stage === "drawn" ? text().pays(round.win) : ""];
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

/** @param {PayTableView} view */
function payTable({ rows, bet, lit }) {
  const element = table(
    [text().coins, "1", "2", "3", "4", "5"],
    rows.map(([row, pays]) => [rowName(row), ...pays.map((pay) => number(pay))]),
  );
  for (const row of element.rows) row.cells[bet].className = "bet";
  element.tBodies[0].rows[rows.findIndex(([row]) => row === lit)]?.setAttribute(
    "aria-current",
    "true",
  );
  return element;
}
