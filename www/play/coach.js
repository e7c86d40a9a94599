// What the Coach switch adds beneath the main button: hints, the review and the points.

import { heldCards, holdList, oneIn } from "../odds/holds.js";
import { holdPhrase, rowName } from "../odds/text.js";
import { announce } from "../shell/notices.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, html } from "../ui/dom.js";
import { decimal } from "../ui/i18n.js";
import { store } from "./store.js";
import { text } from "./text.js";
import { verdict } from "./verdict.js";

/** @import { CoachView, PlayView } from "../../pkg/draw_poker.js" */

/** @param {HTMLElement} main Takes the focus after a hint, ready for the draw. */
export function coachPanel(main) {
  const review = html("p", { class: "review" });
  const brief = html("ul", { class: "brief" });
  const tally = html("small");
  const giveHint = () => {
    const decision = store.view.coach?.decision;
    const alreadyBest = decision?.holds[decision.chosen].best;
    store.act(alreadyBest ? "see_choices" : "hint");
    review.prepend(html("b", {}, alreadyBest ? text().alreadyBest : text().marked), " ");
    announce(review.textContent ?? "");
    main.focus();
  };
  const hint = button("outline", giveHint, text().hint);
  const actions = html(
    "div",
    { class: "row" },
    hint,
    button("outline", openChoices, text().choices),
  );
  const element = html("div", { class: "panel coach" }, brief, review, actions, tally);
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
      brief.hidden = done;
      fill(brief, ...chances(coach));
      fill(review, html("span", {}, done ? verdict(coach.decision) : outlook(coach)), better);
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

/**
 * The ladder's chances in brief, for screens on which the ladder is out of sight.
 * @param {CoachView} coach
 */
function chances({ decision: { rows, holds, chosen } }) {
  const { counts, outcomes } = holds[chosen];
  return rows.flatMap((row, index) =>
    counts[index]
      ? html("li", {}, `${rowName(row)} `, html("b", {}, oneIn(counts[index] / outcomes)))
      : [],
  );
}

/**
 * @param {CoachView} coach
 * @param {boolean} done
 */
function standing({ standing, worth }, done) {
  if (standing !== "counts") return text().unscored[standing];
  return done ? text().scored(worth) : text().forfeits;
}

function openChoices() {
  store.act("see_choices");
  const { coach } = store.view;
  if (!coach) return;
  const list = holdList(coach.decision, { markChosen: true });
  openDialog(text().choices, html("small", {}, text().choicesHint), list);
}
