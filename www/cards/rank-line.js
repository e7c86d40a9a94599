// The rank of a hand, named in full beneath its cards.

import { fill, html } from "../ui/dom.js";

export function rankLine() {
  const words = html("span");
  const element = html("p", { class: "rank" }, words);
  return {
    element,
    /**
     * @param {string[]} name The main part, then the detail.
     * @param {boolean} final
     */
    show([main, detail], final) {
      element.classList.toggle("final", final);
      fill(words, html("strong", {}, main), html("span", { class: "detail" }, detail));
    },
  };
}
