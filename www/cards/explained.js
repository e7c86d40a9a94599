// Text in which poker's own words can be pressed for their meaning.

import { language } from "../ui/i18n.js";
import { term } from "./term.js";
import { terms } from "./terms.js";

/** @type {Map<string, RegExp>} By language. Each term has a group, and the earlier takes a tie. */
const finders = new Map();

function finder() {
  const groups = () => Object.values(terms()).map(([, pattern]) => `(${pattern})`);
  const found =
    finders.get(language()) ?? new RegExp(`(?<![a-z-])(?:${groups().join("|")})(?![a-z])`, "gi");
  finders.set(language(), found);
  return found;
}

/** @param {RegExpMatchArray} match */
const idOf = ([, ...groups]) => Object.keys(terms())[groups.findIndex(Boolean)];

/**
 * Each term is marked where it first comes.
 * @param {string} words
 * @param {string[]} [names] The players', which stay plain whatever they say.
 */
export function explained(words, names = []) {
  const marked = new Set();
  /** @type {(string | HTMLElement)[]} */
  const parts = [];
  let done = 0;
  for (const match of words.matchAll(finder())) {
    const [word, id] = [match[0], idOf(match)];
    if (marked.has(id) || names.some((name) => name.includes(word))) continue;
    marked.add(id);
    parts.push(words.slice(done, match.index), term(id, word));
    done = match.index + word.length;
  }
  return [...parts, words.slice(done)];
}

/** The first term that some words name, if any. @param {string} words */
export function termIn(words) {
  const [first] = words.matchAll(finder());
  return first && idOf(first);
}
