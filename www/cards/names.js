// What cards, ranks and ace rules are called.

import { byName, translated } from "../ui/i18n.js";

/** @import { Category, Rules } from "../../pkg/draw_poker.js" */

const RANK_CODES = "A23456789TJQK";
const WORDS = "ace two three four five six seven eight nine ten jack queen king".split(" ");

/** @param {number} rank From 1 to 13. */
export const rankLetter = (rank) => (rank === 10 ? "10" : RANK_CODES[rank - 1]);
/** As lowball players name a hand: "8-6-4", which no line break splits. @param {number[]} ranks */
export const dashed = (ranks) => ranks.map(rankLetter).join("-\u2060");
/** @param {number} rank */
export const rankWord = (rank) => WORDS[rank - 1];
/** @param {number} rank */
const many = (rank) => (rank === 6 ? "sixes" : `${rankWord(rank)}s`);
/** @param {string} words */
export const capitalised = (words) => words[0].toUpperCase() + words.slice(1);

export const english = {
  joker: "Joker",
  suits: byName({ s: "spades", h: "hearts", d: "diamonds", c: "clubs" }),
  /** @type {(rank: number, suit: string) => string} */
  card: (rank, suit) => `${capitalised(rankWord(rank))} of ${suit}`,
  comma: ", ",
  and: " and ",
  /** @type {Record<Category, string>} */
  categories: {
    "five-of-a-kind": "Five of a kind",
    "royal-flush": "Royal flush",
    "straight-flush": "Straight flush",
    "four-of-a-kind": "Four of a kind",
    "full-house": "Full house",
    flush: "Flush",
    straight: "Straight",
    "three-of-a-kind": "Three of a kind",
    "two-pair": "Two pair",
    "one-pair": "One pair",
    "high-card": "High card",
  },
  /** @type {Record<"set" | "pairs" | "house" | "high" | "card", (a: number, b: number) => string>} */
  details: {
    set: (a) => `, ${many(a)}`,
    pairs: (a, b) => `, ${many(a)} and ${many(b)}`,
    house: (a, b) => `, ${many(a)} over ${many(b)}`,
    high: (a) => `, ${rankWord(a)} high`,
    card: (a) => `, ${rankWord(a)}`,
  },
  /** @type {Record<Rules, string>} */
  aceRule: {
    "ace-low": "Ace is 1: 10-J-Q-K-A is no straight",
    standard: "Ace is high, or low in A-2-3-4-5",
  },
};

export const names = translated("names", english);

/** @type {Record<Category, keyof typeof english["details"] | undefined>} */
const DETAIL = {
  "five-of-a-kind": "set",
  "royal-flush": undefined,
  "straight-flush": "high",
  "four-of-a-kind": "set",
  "full-house": "house",
  flush: "high",
  straight: "high",
  "three-of-a-kind": "set",
  "two-pair": "pairs",
  "one-pair": "set",
  "high-card": "card",
};

/** @param {string} code Not the joker's. */
export const rankOf = (code) => RANK_CODES.indexOf(code[0]) + 1;

/** @type {(code: string, words: typeof english) => string} */
export const nameIn = (code, words) =>
  code === "Jk" ? words.joker : words.card(rankOf(code), words.suits[code[1]]);

/** @param {string} code */
export const cardName = (code) => nameIn(code, names());

/** @param {string[]} codes */
export const cardNames = (codes) => codes.map(cardName).join(names().comma);

const SUIT_SIGNS = byName({ s: "♠", h: "♥", d: "♦", c: "♣" });

/** As they are written in a sentence: "A♠ 10♥". @param {string[]} codes None is the joker's. */
export const cardSigns = (codes) =>
  // The selector keeps a phone from drawing the suit as an emoji.
  codes.map((code) => `${rankLetter(rankOf(code))}${SUIT_SIGNS[code[1]]}\ufe0e`).join(" ");

/**
 * A rank in full, in two parts that run together: "Two pair" and ", kings and fours".
 * @param {{ category: Category, ranks: number[] }} rank
 */
export function rankName({ category, ranks: [first, second] }) {
  const detail = DETAIL[category];
  return [names().categories[category], detail ? names().details[detail](first, second) : ""];
}
