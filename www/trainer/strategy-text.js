import { counted, translated } from "../ui/i18n.js";

/** @import { ClueView } from "../../pkg/draw_poker.js" */

/** @param {number[]} counts */
const anyOf = (counts) =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(counts.map(String));

export const text = translated("strategy", {
  working: "Working through every deal…",
  ready: "The strategy card is ready.",
  failed: "The card could not be worked out. Reload and try again.",
  cardReturn: "Following this card",
  perfectReturn: "Perfect play",
  print: "Print",
  /** @type {(pays: string) => string} */
  pays: (pays) => `For five coins paying ${pays}. Both returns are exact, over every deal.`,
  howToRead:
    "Keep the first line that your hand can make. If it can in two ways, keep the higher cards. Cards of one suit count only as the best flush that they could become.",
  /** @type {(ranks: string) => string} */
  highCards: (ranks) => `High cards are ${ranks}.`,
  /** @type {(deuces: boolean) => string} */
  aboutGaps: (deuces) =>
    `7-8-9 has no gap, 6-8-9 one and 5-8-9 two. Lack of room at either end counts too: ${deuces ? "4-5-6 has one, and 3-4-5 two" : "2-3-4 has one, and A-2-3 two"}.`,
  /** @type {(set: string, kickers: string) => string} */
  withKicker: (set, kickers) => `${set === "A" ? "aces" : `${set}s`} with ${kickers}`,
  /** @type {(count: number) => string} */
  withWilds: (count) =>
    count === 0 ? "With no wild card" : `With ${counted(count, "wild card")} (always keep)`,
  allFive: "keep all five",
  or: "; ",
  /** @type {(count: number) => string} */
  gaps: (count) => (count === 0 ? "no gap" : counted(count, "gap")),
  aceLow: "ace low",
  /** @type {(gaps: string, highs: number[]) => string} */
  draw: (gaps, highs) =>
    [gaps, highs.length > 0 && `${anyOf(highs)} high ${highs.join() === "1" ? "card" : "cards"}`]
      .filter(Boolean)
      .join(", "),

  /** @type {(points: string) => string} */
  givesUp: (points) => ` The card gives up ${points} of a percentage point.`,
  /** @type {(count: number) => string} */
  exceptions: (count) => `Optional: ${counted(count, "exception")}`,
  /** @type {(points: string) => string} */
  aboutExceptions: (points) =>
    `With these the card gives up ${points} of a point. Find your hold above, then take the first exception to it that fits. A hold has a flush penalty if it is of one suit and throws away a card of that suit, and a straight penalty if it throws away a card that would fit a straight with it.`,
  /** @type {(usual: string, detail: string, clues: string[]) => string} */
  insteadOf: (usual, detail, clues) =>
    `instead of ${usual}${detail && ` (${detail})`}${clues.length > 0 ? `, if ${clues.join(" and ")}` : ""}`,
  /** @type {Record<Extract<ClueView, string>, (has: boolean) => string>} */
  penalties: {
    "usual-flush-penalty": (has) => `that has ${has ? "a" : "no"} flush penalty`,
    "usual-straight-penalty": (has) => `that has ${has ? "a" : "no"} straight penalty`,
    "own-flush-penalty": (has) => `this has ${has ? "a" : "no"} flush penalty`,
    "own-straight-penalty": (has) => `this has ${has ? "a" : "no"} straight penalty`,
  },
  /** @type {(rank: string, has: boolean) => string} */
  hasRank: (rank, has) => `you have ${has ? ("A8".includes(rank) ? "an" : "a") : "no"} ${rank}`,
});
