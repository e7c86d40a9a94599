// Practice hands, graded at once.

import { HandOfCards } from "../cards/hand.js";
import { cardNames } from "../cards/names.js";
import { holdPhrase } from "../odds/text.js";
import { listenForKeys } from "../shell/keys.js";
import { announce } from "../shell/notices.js";
import { mainButton } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { sentences } from "../ui/sentences.js";
import { houseRule } from "./games.js";
import { review, verdict } from "./review.js";
import { store } from "./store.js";
import { text } from "./text.js";

/** @param {AbortSignal} signal */
export function drill(signal) {
  const { drill: last, answers_left } = store.view;
  if (!last || (answers_left > 0 && !last.lesson)) store.act("next_drill");
  const rule = html("p", { class: "house-rule" });
  const hand = new HandOfCards((toggle_in_drill) => store.act({ toggle_in_drill }), "held");
  const prompt = html("p", { class: "drill-prompt" });
  const isOpen = () => store.view.drill?.review === null;
  const main = mainButton(() => {
    store.act(isOpen() ? "check_drill" : "next_drill");
    const { cards = [], review } = store.view.drill ?? {};
    const dealt = cardNames(cards.map(({ code }) => code));
    announce(review ? sentences([verdict(review), prompt.textContent]) : dealt);
  });
  const coach = html("div", { class: "coaching" });

  store.subscribe(({ drill, wild, answers_left }) => {
    rule.textContent = houseRule(wild);
    const advised = drill?.review?.own.best ? undefined : drill?.review?.best.kept;
    hand.show(drill?.cards ?? null, isOpen() ? "select" : "done", advised);
    prompt.textContent = drill ? promptFor(drill, answers_left) : "";
    prompt.classList.toggle("mastered", Boolean(drill?.mastered));
    main.textContent = isOpen() ? text().check : text().nextDrill;
    fill(coach, drill?.review ? review(drill.review) : html("small", {}, text().aboutDrills));
  }, signal);
  listenForKeys({ main: () => main, numbered: () => hand.buttons }, signal);

  return html("div", { class: "stage drill" }, rule, hand.element, prompt, main, coach);
}

/**
 * A lesson is named only once it is mastered, as that would give the answer away.
 * @param {import("../../pkg/draw_poker.js").DrillView} drill
 * @param {number} answersLeft
 */
function promptFor({ lesson, mastered }, answersLeft) {
  if (!lesson) return text().closeCalls;
  const rest = answersLeft > 0 ? text().drillsLeft(answersLeft) : text().drillsDone;
  const praise = mastered && text().mastered(holdPhrase(mastered.best), holdPhrase(mastered.kept));
  return sentences([praise, rest]);
}
