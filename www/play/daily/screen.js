// The daily ten: the same ten deals for everyone on a date, and then the result.

import { names } from "../../cards/names.js";
import { listenForKeys } from "../../shell/keys.js";
import { announce, showNotice } from "../../shell/notices.js";
import { followLink } from "../../shell/share.js";
import { text as shell } from "../../shell/text.js";
import { button, icon, mainButton } from "../../ui/controls.js";
import { closeDialogs, openDialog } from "../../ui/dialog.js";
import { byId, fill, html } from "../../ui/dom.js";
import { changedUnasked } from "../../ui/press-guard.js";
import { sentences } from "../../ui/sentences.js";
import { ladder } from "../ladder.js";
import { drawLabel, handPhrases, stage } from "../stage.js";
import { verdict } from "../verdict.js";
import { calendar } from "./calendar.js";
import { dateName, today } from "./dates.js";
import { pip, resultPage } from "./result.js";
import { isOwnLink, make, store } from "./store.js";
import { text } from "./text.js";

/** @import { DailyHandView, TenView } from "../../../pkg/draw_poker.js" */

const CLOCK_CHECK_MS = 1000;

/** @param {import("../../shell/router.js").Visit} visit */
export function mount({ signal, query }) {
  // A reload, Back and a change of language all find this note, and a link to here does not.
  make(history.state?.hasArrived ? "resume" : "arrive");
  history.replaceState({ hasArrived: true }, "");
  followLink(query, openLink);
  scrollTo(0, 0);
  const element = html("div", { class: "daily" });
  const run = runInPlay();
  let resultOnShow = "";

  store.subscribe(({ ten }) => {
    // Another tab has erased everything.
    if (!ten) return queueMicrotask(() => make("arrive"));
    if (ten.hand) {
      resultOnShow = "";
      run.show(ten, ten.hand);
      if (!element.contains(run.element)) fill(element, run.element);
    } else if (ten.result && resultOnShow !== JSON.stringify(ten)) {
      resultOnShow = JSON.stringify(ten);
      const toToday = !ten.result.today_is_done && todayButton("outline");
      const otherDays = [toToday, overdueButton(ten, "outline")];
      fill(element, resultPage(ten, ten.result, { heading: heading(ten), otherDays, onChoose }));
    }
  }, signal);

  const whilePlaying = () => store.view.ten?.hand;
  const numbered = () => (whilePlaying() ? run.cards : []);
  listenForKeys({ main: () => (whilePlaying() ? run.main : undefined), numbered }, signal);
  // A timer set for midnight would be late after the device had slept.
  const watch = setInterval(() => {
    if (document.hidden || store.view.ten?.today === today()) return;
    const before = store.view.ten?.date;
    make("resume");
    if (store.view.ten?.date !== before) changedUnasked(element);
  }, CLOCK_CHECK_MS);
  signal.addEventListener("abort", () => clearInterval(watch));
  return element;
}

/** @param {string} open_link */
function openLink(open_link) {
  try {
    make({ open_link });
    if (isOwnLink(open_link)) showNotice(text().ownLink);
  } catch (error) {
    const { code, subject } = Object(error);
    if (code === "illegal-action") showNotice(text().tooEarly);
    else if (subject === "the list of friends") showNotice(text().tooManyFriends);
    else throw error;
  }
}

/** @param {string} date */
function onChoose(date) {
  closeDialogs();
  make({ choose: date });
  startAtTheTop();
  speak();
}

/** What had the focus has gone, along with the rest of the page. */
function startAtTheTop() {
  byId("screen").focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {"outline" | "quiet"} look */
const todayButton = (look) => button(look, () => onChoose(today()), text().playToday);

/** @type {(ten: TenView, look: "outline" | "quiet") => HTMLElement | false} */
const overdueButton = ({ overdue }, look) =>
  overdue !== null && button(look, () => onChoose(overdue), text().finishYesterday);

/** @param {TenView} ten */
const heading = ({ date }) =>
  html("h2", {}, shell().screens.daily, " ", html("span", { class: "muted" }, dateName(date)));

function runInPlay() {
  const felt = stage((toggle) => {
    make({ toggle });
    announce(main.textContent ?? "");
  });
  const main = mainButton(() => {
    make(store.view.ten?.hand?.payoff ? "next" : "draw");
    if (store.view.ten?.result) startAtTheTop();
    speak();
  });
  const progress = html("div", { class: "progress" });
  const notes = html("div", { class: "remarks" });
  const tools = html("div", { class: "row tools" });
  const ranks = ladder();
  const column = html("div", { class: "stage" }, progress, ...felt.elements, main, notes, tools);
  return {
    element: html("div", { class: "play" }, column, ranks.element),
    main,
    cards: felt.cards,
    /** @type {(ten: TenView, hand: DailyHandView) => void} */
    show(ten, hand) {
      const { game, payoff } = hand;
      const soFar = ten.verdicts.length > 0 ? [text().soFar(ten.score)] : [];
      const standing = [text().handOf(hand.number), ...soFar].join(" · ");
      fill(progress, heading(ten), pips(ten, hand), html("p", {}, standing));
      felt.show(game, payoff);
      const onward = hand.number === 10 ? text().seeResult : text().next;
      main.textContent = payoff ? onward : drawLabel(game);
      const lines = [
        ten.challenged ? text().challenged : text().about,
        names().aceRule.standard,
        !ten.on_time && text().late,
      ];
      const judged =
        hand.decision &&
        html("p", { class: ten.verdicts.at(-1) ? "held best" : "held" }, verdict(hand.decision));
      fill(notes, judged, ...lines.map((line) => line && html("small", {}, line)));
      const openCalendar = () => openDialog(text().calendar, calendar(ten.date, onChoose));
      fill(
        tools,
        html("a", { class: "button quiet", href: "#play" }, icon("left"), text().back),
        button("quiet", openCalendar, icon("calendar"), text().calendar),
        ten.date !== ten.today && todayButton("quiet"),
        overdueButton(ten, "quiet"),
      );
      ranks.show({ ladder: hand.ladder, game, coach: null }, { points: true });
    },
  };
}

/** @type {(ten: TenView, hand: DailyHandView) => HTMLElement} */
function pips({ verdicts, made }, hand) {
  const items = Array.from({ length: 10 }, (_, index) =>
    index in verdicts
      ? pip(verdicts[index], made[index])
      : html("li", { class: index + 1 === hand.number && "now" }),
  );
  return html("ol", { class: "pips", "aria-hidden": "true" }, ...items);
}

function speak() {
  const { hand, result, score } = store.view.ten ?? {};
  if (result)
    announce(sentences([text().summary(result.own.score), text().judgement(result.own.score)]));
  if (!hand) return;
  const phrases = handPhrases(hand.game, hand.payoff);
  announce(
    sentences([
      ...phrases,
      ...(hand.decision && score
        ? [verdict(hand.decision), text().soFar(score)]
        : [text().handOf(hand.number)]),
    ]),
  );
}
