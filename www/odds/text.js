// What holds and pay table rows are called.

import { capitalised, names } from "../cards/names.js";
import { byName, counted, translated } from "../ui/i18n.js";

/** @import { Category, HoldNameView } from "../../pkg/draw_poker.js" */

const COUNTS = ["no", "one", "two", "three", "four"];

/**
 * @template {string} Kind
 * @param {Record<Kind, (size: number) => string>} phrases
 */
const bySize = (phrases) => byName(phrases);

export const text = translated("odds", {
  /** Those that differ from the categories. */
  rows: byName({
    "four-deuces": "Four deuces",
    "five-wilds": "Five wild cards",
    "wild-royal": "Wild royal",
    "four-aces-with-2-to-4": "Four aces + 2–4",
    "four-2-to-4-with-ace-to-4": "Four 2–4 + A–4",
    "four-aces": "Four aces",
    "four-2-to-4": "Four 2–4",
    "four-5-to-k": "Four 5–K",
    "four-aces-or-eights": "Four aces or eights",
    "four-sevens": "Four sevens",
    "kings-or-better": "Kings or better",
    "jacks-or-better": "Jacks or better",
    "tens-or-better": "Tens or better",
    "one-pair:KA": "Kings or better",
    "one-pair:JQKA": "Jacks or better",
    "one-pair:TJQKA": "Tens or better",
    nothing: "Nothing",
  }),
  /** A set that is narrowed to some ranks, which are written as "2–4" or "8/A". */
  sets: byName(
    /** @satisfies {Record<string, (ranks: string) => string>} */ ({
      "five-of-a-kind": (ranks) => `Five ${ranks === "A" ? "aces" : ranks}`,
      "four-of-a-kind": (ranks) => `Four ${ranks === "A" ? "aces" : ranks}`,
      "three-of-a-kind": (ranks) => `Three ${ranks === "A" ? "aces" : ranks}`,
      "one-pair": (ranks) => `Pair of ${ranks === "A" ? "aces" : ranks}`,
    }),
  ),
  /** @type {(row: string, kicker: string) => string} */
  withKicker: (row, kicker) => `${row} + ${kicker}`,
  rankRange: "–",
  kinds: bySize({
    nothing: () => "no cards",
    wilds: (size) => (size === 1 ? "the wild card alone" : `${COUNTS[size]} wild cards alone`),
    quads: () => "four of a kind",
    trips: () => "three of a kind",
    "trips-and-kicker": () => "three of a kind and a kicker",
    "two-pair": () => "two pair",
    pair: () => "a pair",
    "high-pair": () => "a high pair",
    "low-pair": () => "a low pair",
    "pair-and-kicker": (size) => (size === 3 ? "a pair and a kicker" : "a pair and two kickers"),
    royal: (size) => `${COUNTS[size]} to a royal`,
    "straight-flush": (size) => `${COUNTS[size]} to a straight flush`,
    flush: (size) => `${COUNTS[size]} to a flush`,
    "open-straight": () => "an open straight draw",
    "inside-straight": () => "an inside straight draw",
    straight: () => "three to a straight",
    "high-cards": (size) => (size === 1 ? "a high card" : `${COUNTS[size]} high cards`),
    loose: (size) => (size === 1 ? "a single card" : `${COUNTS[size]} unrelated cards`),
  }),
  discardAll: "Discard all five",
  /** @type {(row: string) => string} */
  pat: (row) => `all five (${row[0].toLowerCase()}${row.slice(1)})`,
  /** @type {(hold: string, wilds: number) => string} */
  withWilds: (hold, wilds) => `${hold} (${wilds} wild)`,
  /** @type {(odds: string) => string} */
  oneIn: (odds) => `1 in ${odds}`,
  certain: "certain",
  impossible: "no chance",
  /** @type {(cards: string) => string} */
  keep: (cards) => `Keep ${cards}`,
  best: "Best",
  yours: "Yours",
  outcome: "Ends as",
  /** @type {(count: number) => string} */
  ofDraws: (count) => `Of ${counted(count, "draw")}`,
  chance: "Chance",
});

/**
 * @param {string} row A category, or a pay table's row such as `four-of-a-kind:A+234`.
 * @returns {string}
 */
export function rowName(row) {
  const [set, kicker] = row.split("+");
  if (kicker) return text().withKicker(rowName(set), rankList(kicker));
  const [hand, ranks] = set.split(":");
  if (ranks) return text().rows[row] ?? text().sets[hand](rankList(ranks));
  return text().rows[row] ?? names().categories[/** @type {Category} */ (row)];
}

/** @param {string} ranks Their letters, from the lowest. */
function rankList(ranks) {
  const isRun = ranks.length > 2 && "A23456789TJQKA".includes(ranks);
  const list = isRun ? `${ranks[0]}${text().rankRange}${ranks.at(-1)}` : [...ranks].join("/");
  return list.replace("T", "10");
}

/**
 * As it would stand in a sentence: "a low pair".
 * @param {HoldNameView} name
 */
export function holdPhrase({ kind, size, wilds, row }) {
  if (row) return text().pat(rowName(row));
  const phrase = text().kinds[kind](size);
  return wilds > 0 && wilds < size ? text().withWilds(phrase, wilds) : phrase;
}

/**
 * As it would stand alone: "Low pair".
 * @param {HoldNameView} name
 */
export function holdTitle(name) {
  if (name.size === 0) return text().discardAll;
  return capitalised(holdPhrase(name).replace(/^(an?|the) /, ""));
}
