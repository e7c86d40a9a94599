// What the games are called, how each is played, and what their players call a hand.

import { dashed, rankLetter } from "../../cards/names.js";
import { translated } from "../../ui/i18n.js";

const oneDraw = "Exchange up to five cards, then bet again.";
const threeDraws =
  "There are three draws, each followed by more betting. You may keep all your cards: that is standing pat.";
const lowball =
  "The lowest hand wins. The ace is always high, and straights and flushes count against you, so 7-5-4-3-2 is the best.";

export const text = translated("games", {
  names: {
    "five-card-draw": "Five-card draw",
    "jacks-to-open": "Jacks to open",
    "deuces-wild": "Deuces wild",
    "single-draw": "2-7 single draw",
    "triple-draw": "2-7 triple draw",
    badugi: "Badugi",
    mixed: "Mixed",
    "dealers-choice": "Dealer's choice",
  },
  about: {
    "five-card-draw": "One draw, and the highest hand wins.",
    "jacks-to-open": "All ante, and it takes a pair of jacks to open.",
    "deuces-wild": "Five-card draw in which a two is any card you like.",
    "single-draw": "One draw, and the lowest hand wins.",
    "triple-draw": "Three draws, and the lowest hand wins.",
    badugi: "Three draws, for four low cards in four suits.",
    mixed: "All six, with a new game every turn of the table.",
    "dealers-choice": "Whoever has the dealer button names the game.",
  },
  rules: {
    "five-card-draw": "You hold five cards, and the highest hand wins.",
    "jacks-to-open":
      "The highest hand wins, but the first bet needs a pair of jacks or better. If all check, everyone antes again and gets new cards.",
    "deuces-wild":
      "The highest hand wins. Every two is wild: it stands for whichever card makes your hand best.",
    "single-draw": lowball,
    "triple-draw": lowball,
    badugi:
      "You hold four cards. Only those that differ in both rank and suit count, and more of them win. Then the lower top card wins, with the ace low.",
  },
  draws: {
    "five-card-draw": oneDraw,
    "jacks-to-open": "Exchange up to three cards, or four if you keep an ace, then bet again.",
    "deuces-wild": oneDraw,
    "single-draw": oneDraw,
    "triple-draw": threeDraws,
    badugi: threeDraws,
  },
  /** @type {(game: string, about: string) => string} */
  next: (game, about) => `The game is now ${game}. ${about}`,
  course: "How a hand goes",
  ladder: "Hands, best first",

  /** @type {(ranks: number[]) => [string, string]} */
  low: (ranks) => [`${dashed(ranks.slice(0, 2))} low`, `, ${dashed(ranks)}`],
  /** @type {(ranks: number[]) => [string, string]} */
  badugi: (ranks) => [
    ranks.length === 4
      ? `${dashed(ranks.slice(0, 2))} badugi`
      : `${["One", "Two", "Three"][ranks.length - 1]}-card ${rankLetter(ranks[0])}`,
    ranks.length > 1 ? `, ${dashed(ranks)}` : "",
  ],
  /** @type {(won: string, lost: string) => string} */
  lower: (won, lost) => `${won} is lower than ${lost}.`,
  /** @type {(won: string, lost: string) => string} */
  beats: (won, lost) =>
    `${won} beats ${lost.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}.`,
});
