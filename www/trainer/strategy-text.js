import { counted, translated } from "../ui/i18n.js";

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
  aboutWays: (deuces) =>
    `“Ways” counts the straights that the cards fit${deuces ? " without a 2" : ""}: 7-8-9 has three, 6-8-9 two, and 5-8-9 one.`,
  aboutKickers: "A kicker is an A, 2, 3 or 4.",
  /** @type {(count: number) => string} */
  withWilds: (count) =>
    count === 0 ? "With no wild card" : `With ${counted(count, "wild card")} (always keep)`,
  allFive: "keep all five",
  anyOther: "any not listed above",
  or: "; ",
  /** @type {(ways: number | null, highs: number[]) => string} */
  draw: (ways, highs) =>
    [
      ways !== null && counted(ways, "way"),
      highs.length > 0 && `${highs.join(" or ")} high ${highs.join() === "1" ? "card" : "cards"}`,
    ]
      .filter(Boolean)
      .join(", "),
});
