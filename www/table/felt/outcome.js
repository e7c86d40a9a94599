// How a hand ended, as a frame tells it.

import { rankOf } from "../../cards/names.js";
import { isLowball } from "../games/hands.js";

/** @import { TableView } from "../../../pkg/draw_poker.js" */

/** @param {TableView} table */
export const isShowdown = ({ phase, pots }) => phase === "done" && pots[0]?.seats.length > 1;

/**
 * The cards to look at in a seat's hand: those that make its rank, and a kicker that decided a pot.
 * @type {(table: TableView, seat: number) => string[]}
 */
export function tellingCards({ ranking, seats, pots }, seat) {
  const { cards, rank, folded } = seats[seat];
  if (!cards || !rank || folded) return [];
  if (isLowball(ranking)) return rank.scoring;
  const kickers = pots.flatMap(({ reason, winners }) => {
    if (reason?.kind !== "kicker") return [];
    const [[winner]] = winners;
    const [won, lost] = reason.ranks;
    if (winners.some(([who]) => who === seat)) return won;
    const best = seats[winner].rank;
    return best?.category === rank.category && best.ranks[0] === rank.ranks[0] ? lost : [];
  });
  return cards.filter((code) => rank.scoring.includes(code) || kickers.includes(rankOf(code)));
}
