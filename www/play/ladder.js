// The ladder of ranks, with the hand's own rung lit.

import { miniCards } from "../cards/face.js";
import { names } from "../cards/names.js";
import { fill, html } from "../ui/dom.js";
import { text } from "./text.js";

/** Where play.css has room for the ladder beside the cards. Elsewhere it starts folded. */
const ROOMY = "(min-width: 56rem)";

export function ladder() {
  const list = html("ol");
  const attributes = { class: "ladder panel fold", open: matchMedia(ROOMY).matches };
  return {
    element: html("details", attributes, html("summary", {}, text().ladder), list),
    /** @param {import("../../pkg/draw_poker.js").PlayView} view */
    show({ ladder, game }) {
      const rungs = ladder.map(({ category, example }) => {
        const codes = example.map((card) => card.code);
        return html(
          "li",
          { "aria-current": category === game.category && "true" },
          html("span", {}, names().categories[category]),
          miniCards(codes, (code) => !example[codes.indexOf(code)].scoring),
        );
      });
      fill(list, ...rungs);
    },
  };
}
