// Hands, as the players of each game name them.

import { dashed, rankName } from "../../cards/names.js";
import { text } from "./text.js";

/** @import { RankedHand, Ranking, TablePot, TableView } from "../../../pkg/draw_poker.js" */

/** @param {Ranking} ranking */
export const isLowball = (ranking) => ranking === "deuce-to-seven" || ranking === "badugi";

/**
 * In two parts that run together: "8-6 low" and ", 8-6-4-3-2".
 * @type {(ranking: Ranking, rank: RankedHand) => string[]}
 */
export function handName(ranking, rank) {
  if (ranking === "badugi") return text().badugi(rank.ranks);
  const isLow = ranking === "deuce-to-seven" && rank.category === "high-card";
  return isLow ? text().low(rank.ranks) : rankName(rank);
}

/**
 * Why a lowball pot went to its one winner, or nothing if no other hand was shown for it.
 * @type {(table: TableView, pot: TablePot) => string}
 */
export function whyLowWins({ ranking, seats }, pot) {
  const shown = pot.seats.flatMap((seat) => seats[seat].rank ?? []);
  const [won, lost] = shown.sort((one, other) => other.strength - one.strength);
  if (!lost) return "";
  const [winner, loser] = [won, lost].map((rank) => handName(ranking, rank)[0]);
  if (winner !== loser) return text().beats(winner, loser);
  return text().lower(dashed(won.ranks), dashed(lost.ranks));
}

/** The term that explains a hand. @type {(ranking: Ranking, rank: RankedHand) => string} */
export function termFor(ranking, { category }) {
  if (ranking === "badugi") return "badugi";
  return ranking === "deuce-to-seven" && category === "high-card" ? "low" : category;
}
