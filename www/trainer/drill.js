// Practice hands, graded at once.

import { HandOfCards } from "../cards/hand.js";
import { cardNames } from "../cards/names.js";
import { listenForKeys } from "../shell/keys.js";
import { announce } from "../shell/notices.js";
import { mainButton } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { houseRule } from "./machine.js";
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
    announce(review ? verdict(review) : cardNames(cards.map(({ code }) => code)));
  });
  const coach = html("div", { class: "coaching" });

  store.subscribe(({ drill, chosen, answers_left }) => {
    rule.textContent = houseRule(chosen.machine.game);
    const advised = drill?.review?.own.best ? undefined : drill?.review?.best.kept;
    hand.show(drill?.cards ?? null, isOpen() ? "select" : "done", advised);
    // The lesson is not named, as that would give the answer away.
    prompt.textContent =
      answers_left > 0
        ? text().drillsLeft(answers_left)
        : drill?.lesson
          ? text().drillsDone
          : text().closeCalls;
    main.textContent = isOpen() ? text().check : text().nextDrill;
    fill(coach, drill?.review ? review(drill.review) : html("small", {}, text().aboutDrills));
  }, signal);
  listenForKeys({ main: () => main, numbered: () => hand.buttons }, signal);

  return html("div", { class: "stage drill" }, rule, hand.element, prompt, main, coach);
}
