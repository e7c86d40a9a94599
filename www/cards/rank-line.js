// The rank of a hand, named in full beneath its cards.

import { fill, html } from "../ui/dom.js";
import { outOfTabOrder, term } from "./term.js";

export function rankLine() {
  const words = html("span");
  const element = html("p", { class: "rank" }, words);
  return {
    element,
    /**
     * @param {string[]} name The main part, then the detail.
     * @param {boolean} final
     * @param {string} [kind] The term that explains it.
     */
    show([main, detail], final, kind) {
      element.classList.toggle("final", final);
      fill(
        words,
        html("strong", {}, ...outOfTabOrder(kind ? term(kind, main) : main)),
        html("span", { class: "detail" }, detail),
      );
    },
  };
}
