// The ladder of ranks, with the hand's own rung lit. A rank that has been made shows its best hand.

import { miniCards } from "../cards/face.js";
import { names } from "../cards/names.js";
import { term } from "../cards/term.js";
import { oneIn } from "../odds/holds.js";
import { bar } from "../ui/data.js";
import { fill, html } from "../ui/dom.js";
import { text } from "./text.js";

/** Where play.css has room for the ladder beside the cards. Elsewhere it starts folded. */
const ROOMY = "(min-width: 56rem)";

export function ladder() {
  const heading = html("summary");
  const list = html("ol");
  const attributes = { class: "ladder panel fold", open: matchMedia(ROOMY).matches };
  const element = html("details", attributes, heading, list);
  let coached = false;
  return {
    element,
    /**
     * @param {Pick<import("../../pkg/draw_poker.js").PlayView, "ladder" | "game" | "coach">} view
     * @param {{ points?: boolean }} [also]
     */
    show({ ladder, game, coach }, also = {}) {
      if (coach && !coached) element.open = true;
      coached = coach !== null;
      const collected = ladder.filter(({ times }) => times > 0).length;
      fill(
        heading,
        coach ? text().chances[game.phase] : text().ladder,
        collected > 0 && html("small", {}, text().collected(collected, ladder.length)),
      );
      element.classList.toggle("collecting", collected > 0);
      const rungs = ladder.map(({ category, points, times, example }) => {
        const codes = example.map((card) => card.code);
        const name = html("span", {}, term(category, names().categories[category]));
        return html(
          "li",
          { "aria-current": category === game.category && "true", class: times > 0 && "made" },
          coach ? withChance(name, points, chanceOf(category, coach.decision)) : name,
          also.points && html("small", { class: "tally" }, text().points(points)),
          times > 0 && !coach && html("small", { class: "tally" }, text().times(times)),
          miniCards(codes, (code) => !example[codes.indexOf(code)].scoring),
        );
      });
      fill(list, ...rungs);
    },
  };
}

/**
 * @param {string} category
 * @param {import("../../pkg/draw_poker.js").HoldsView} decision
 */
function chanceOf(category, { rows, holds, chosen }) {
  return holds[chosen].counts[rows.indexOf(category)] / holds[chosen].outcomes;
}

/**
 * @param {HTMLElement} name
 * @param {number} points
 * @param {number} chance
 */
function withChance(name, points, chance) {
  const odds = html("span", { class: chance > 0 ? "odds possible" : "odds" }, oneIn(chance));
  const worth = html("small", {}, text().points(points));
  return html("div", { class: "chance" }, html("p", {}, name, " ", worth), bar(chance), odds);
}
