import { text } from "./text.js";

/**
 * Joins phrases for speaking, ending each that does not end itself.
 * @param {(string | false | null | undefined)[]} phrases
 */
export function sentences(phrases) {
  const end = (/** @type {string} */ words) =>
    words.replace(/\p{Sentence_Terminal}?$/u, (stop) => stop || text().fullStop);
  return phrases.flatMap((words) => (words ? end(words) : [])).join(" ");
}
