// A word that explains itself when it is pressed.

import { html } from "../ui/dom.js";

/**
 * Keeps the terms among these out of the Tab key's way. It is for labels that lie between a hand
 * and its buttons, whose terms the rules and the ranks have too.
 * @param {(string | HTMLElement)[]} parts
 */
export function outOfTabOrder(...parts) {
  for (const part of parts) if (typeof part !== "string") part.tabIndex = -1;
  return parts;
}

/**
 * @param {string} id Its place in terms.js, which is loaded at the first press.
 * @param {string} word
 */
export function term(id, word) {
  /** @param {MouseEvent} event */
  const onclick = async (event) => {
    event.preventDefault();
    (await import("./definition.js")).showDefinition(id, link);
  };
  const link = html("a", { class: "term", href: "#learn/words", onclick }, word);
  return link;
}
