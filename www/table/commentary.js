// What happened at the table, in sentences. `who` is always the players' names, by seat.

import { cardNames, names, rankName } from "../cards/names.js";
import { html } from "../ui/dom.js";
import { isShowdown } from "./felt/outcome.js";
import { text } from "./text.js";

/** @import { PotReason, TableEvent, TableView } from "../../pkg/draw_poker.js" */

/** @type {(event: TableEvent, who: string[]) => string} */
export const describeEvent = ({ seat, type, amount }, who) =>
  text().did(who[seat], text().deeds[type](amount));

/** @type {(table: TableView, who: string[]) => string[]} */
export const describeBuyIns = ({ seats }, who) =>
  seats.flatMap(({ bought }, seat) => (bought > 0 ? text().bought(who[seat], bought) : []));

/** @type {(table: TableView, who: string[]) => string} */
export function describeLatest({ actions, hand }, who) {
  const event = actions.at(-1);
  return event ? describeEvent(event, who) : text().dealing(hand);
}

/**
 * For each pot: who won it, and why.
 * @type {(table: TableView, who: string[]) => [outcome: string, why: string][]}
 */
export function describePots({ pots, seats }, who) {
  return pots.map(({ winners, reason }, index) => {
    const shares = winners.map(([seat, chips]) => text().wins(who[seat], chips));
    const { rank } = seats[winners[0][0]];
    const [category, detail] = rank ? rankName(rank) : ["", ""];
    const label = pots.length > 1 ? text().potName(index) : "";
    const outcome = text().outcome(label, shares.join(names().comma));
    return [outcome, reason ? why(reason, category, detail) : ""];
  });
}

/** @type {(table: TableView, who: string[]) => HTMLElement[]} */
export const resultLines = (table, who) =>
  describePots(table, who).map(([outcome, why]) =>
    html("p", { class: "result" }, html("strong", {}, outcome), " ", why),
  );

/**
 * Whether a call takes all the chips of the seat that is due.
 * @param {TableView} table
 */
export const isCallAllIn = ({ turn, seats, to_call }) =>
  turn !== null && to_call === seats[turn].stack;

/**
 * What to tell the player who is due.
 * @param {TableView} table
 */
export function promptFor(table) {
  const { phase, to_call, pot } = table;
  if (phase === "done") return "";
  if (phase === "draw") return text().prompts.draw;
  if (to_call === 0) return text().prompts.check;
  // A short stack cannot win the whole pot, so to name it would overstate the odds.
  return isCallAllIn(table) ? text().prompts.callAllIn(to_call) : text().prompts.call(to_call, pot);
}

/** @type {(reason: PotReason, category: string, detail: string) => string} */
function why({ kind, beaten, ranks: [won, lost] }, category, detail) {
  const { reasons } = text();
  if (beaten) return reasons.category(category, names().categories[beaten]);
  if (kind === "rank") return reasons.rank(category, won, lost);
  if (kind === "kicker") return reasons.kicker(category + detail, won, lost);
  return kind === "split" ? reasons.split(category + detail) : reasons.uncontested;
}

/**
 * All that a frame adds, for someone who cannot see it.
 * @type {(table: TableView, who: string[], viewer?: number) => string[]}
 */
export function narrate(table, who, viewer) {
  const { cards, rank } = viewer === undefined ? {} : table.seats[viewer];
  const last = table.actions.at(-1);
  const hasNewCards = !last || (last.seat === viewer && last.type === "draw");
  const shown = table.seats.flatMap(({ rank, folded }, seat) =>
    rank && !folded ? `${who[seat]}: ${rankName(rank).join("")}` : [],
  );
  return [
    describeLatest(table, who),
    ...(last ? [] : describeBuyIns(table, who)),
    ...(hasNewCards && cards && rank ? [cardNames(cards), rankName(rank).join("")] : []),
    ...(isShowdown(table) ? shown : []),
    ...(table.phase === "done" ? describePots(table, who).flat() : []),
  ];
}
