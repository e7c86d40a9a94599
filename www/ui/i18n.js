// The language in use, and text and numbers in it.

let current = "en";
/** @type {Translation | undefined} English needs none. */
let translation;

export const language = () => current;

/**
 * @param {string} tag
 * @param {Translation | undefined} words
 */
export function useLanguage(tag, words) {
  current = tag;
  translation = words;
  document.documentElement.lang = tag;
}

/**
 * A section of the game's text, in the language in use. Other languages are in languages/.
 * @template Text
 * @param {keyof Translation} section
 * @param {Text} english
 * @returns {() => Text}
 */
export function translated(section, english) {
  return () => /** @type {Text} */ (translation?.[section] ?? english);
}

/**
 * Text that is looked up by any name the engine gives. A translation must still have every key.
 * @template {string} Key
 * @template Value
 * @param {Record<Key, Value>} table
 */
export function byName(table) {
  return /** @type {Record<Key, Value> & Record<string, Value>} */ (table);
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
