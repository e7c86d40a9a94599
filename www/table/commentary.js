// What happened at the table, in sentences.

import { names, rankLetter, rankName } from "../cards/names.js";
import { text } from "./text.js";

/** @import { PotReason, TableEvent, TableView } from "../../pkg/draw_poker.js" */

/**
 * @param {TableView} table
 * @param {TableEvent | undefined} event The latest, unless another is given.
 */
export function describeEvent({ seats, actions, hand }, event = actions.at(-1)) {
  if (!event) return text().dealing(hand);
  return text().did(text().names[seats[event.seat].name], text().deeds[event.type](event.amount));
}

/**
 * A sentence for each pot: who won it, and why.
 * @param {TableView} table
 */
export function describePots({ pots, seats }) {
  return pots.map(({ winners, reason }, index) => {
    const shares = winners.map(([seat, chips]) =>
      text().wins(text().names[seats[seat].name], chips),
    );
    const rank = seats[winners[0][0]].rank;
    const [category, detail] = rank ? rankName(rank) : ["", ""];
    const label = pots.length > 1 ? text().potName(index) : "";
    return text().result(
      label,
      shares.join(names().comma),
      reason ? why(reason, category, detail) : "",
    );
  });
}

/** @type {(reason: PotReason, category: string, detail: string) => string} */
function why({ kind, beaten, ranks }, category, detail) {
  const [won, lost] = ranks.map(rankLetter);
  const { reasons } = text();
  if (beaten) return reasons.category(category, names().categories[beaten]);
  if (kind === "rank") return reasons.rank(category, won, lost);
  if (kind === "kicker") return reasons.kicker(category + detail, won, lost);
  return kind === "split" ? reasons.split(category + detail) : reasons.uncontested;
}
