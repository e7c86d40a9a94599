// What the Coach switch adds beneath the main button: hints, the review and the points.

import { difference, heldCards, holdList } from "../odds/holds.js";
import { holdPhrase } from "../odds/text.js";
import { announce } from "../shell/notices.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, html } from "../ui/dom.js";
import { decimal } from "../ui/i18n.js";
import { store } from "./store.js";
import { text } from "./text.js";

/** @import { CoachView, PlayView } from "../../pkg/draw_poker.js" */

/** @param {HTMLElement} main Takes the focus after a hint, ready for the draw. */
export function coachPanel(main) {
  const verdict = html("p", { class: "review" });
  const tally = html("small");
  const hint = button(
    "outline",
    () => {
      store.act("hint");
      announce(verdict.textContent ?? "");
      main.focus();
    },
    text().hint,
  );
  const actions = html(
    "div",
    { class: "row" },
    hint,
    button("outline", openChoices, text().choices),
  );
  const element = html("div", { class: "panel coach" }, verdict, actions, tally);
  return {
    element,
    /** @param {PlayView} view */
    show({ coach, game }) {
      element.hidden = !coach;
      if (!coach) return;
      const done = game.phase === "done";
      const { cards, holds, chosen } = coach.decision;
      hint.hidden = done;
      const better = done && !holds[chosen].best && heldCards(cards, holds[0]);
      fill(verdict, html("span", {}, done ? review(coach) : outlook(coach)), better);
      tally.textContent = [standing(coach, done), text().total(coach.points, coach.hands)].join(
        " ",
      );
    },
  };
}

/** @param {CoachView} coach */
function outlook({ decision: { holds, chosen } }) {
  return text().outlook(holdPhrase(holds[chosen].name), decimal(holds[chosen].expected, 2));
}

/** @param {CoachView} coach */
export function review({ decision: { holds, chosen } }) {
  const { best, name, cost } = holds[chosen];
  return best
    ? text().wasBest(holdPhrase(name))
    : text().wasNotBest(holdPhrase(holds[0].name), difference(cost));
}

/**
 * @param {CoachView} coach
 * @param {boolean} done
 */
function standing({ standing, worth }, done) {
  if (standing !== "counts") return text().unscored[standing];
  return done ? text().scored(worth) : "";
}

function openChoices() {
  store.act("see_choices");
  const { coach } = store.view;
  if (!coach) return;
  const list = holdList(coach.decision, { markChosen: true });
  openDialog(text().choices, html("small", {}, text().choicesHint), list);
}
