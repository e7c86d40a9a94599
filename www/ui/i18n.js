// The language in use, and text and numbers in it.

/** @import { Language } from "../../pkg/draw_poker.js" */

/** @type {Language} */
let current = "en";

export const language = () => current;

/**
 * Switches to the player's choice or else the browser's, and tells whether that is a change.
 * @param {Language | null} chosen
 */
export function chooseLanguage(chosen) {
  const previous = current;
  const preferred = navigator.languages.find((tag) => /^(en|ja)\b/.test(tag));
  current = chosen ?? (preferred?.startsWith("ja") ? "ja" : "en");
  document.documentElement.lang = current;
  return current !== previous;
}

/**
 * Pairs two sets of text. The type checker holds the Japanese to the shape of the English.
 * @template Text
 * @param {Text} en
 * @param {NoInfer<Text>} ja
 * @returns {(language?: Language) => Text}
 */
export function translated(en, ja) {
  return (wanted = current) => (wanted === "ja" ? ja : en);
}

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
export function number(value, options) {
  return value.toLocaleString(current, options);
}

/**
 * @param {number} value
 * @param {number} digits
 */
export function decimal(value, digits) {
  return number(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/**
 * @param {number} share
 * @param {number} digits
 */
export function percent(share, digits) {
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return number(share, { style: "percent", ...places });
}

/** @param {number} value */
export function signed(value) {
  return number(value, { signDisplay: "exceptZero", maximumFractionDigits: 2 });
}

/**
 * An English count and its noun: "1 card", "2 cards".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Joins phrases for speaking, ending each that does not end itself.
 * @param {(string | false | null | undefined)[]} phrases
 */
export function sentences(phrases) {
  const stop = language() === "ja" ? "。" : ".";
  return phrases.flatMap((words) => (words ? words.replace(/[.。]?$/, stop) : [])).join(" ");
}
