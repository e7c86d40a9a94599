// What happened at the table, in sentences. `who` is always the players' names, by seat.

import { explained } from "../cards/explained.js";
import { cardNames, names } from "../cards/names.js";
import { html } from "../ui/dom.js";
import { isShowdown } from "./felt/outcome.js";
import { handName, isLowball, whyLowWins } from "./games/hands.js";
import { text as games } from "./games/text.js";
import { text } from "./text.js";

/** @import { PotReason, RankedHand, TableEvent, TableView } from "../../pkg/draw_poker.js" */

/** @type {(event: TableEvent, who: string[]) => string} */
export const describeEvent = ({ seat, type, amount }, who) =>
  text().did(who[seat], text().deeds[type](amount));

/**
 * Whether a seat has put in a big blind out of its turn, so as to be dealt in.
 * @type {(table: TableView, seat: number) => boolean}
 */
export const hasPosted = ({ seats, blinds, small_blind }, seat) =>
  seat !== blinds[1] && seats[seat].blind > (seat === blinds[0] ? small_blind : 0);

/** With more, only the viewer's own are told. Each seat has a note of its own as well. */
const MOST_PAYMENTS_TOLD = 2;

/** @type {(table: TableView, who: string[]) => string[]} */
function describeDeal(table, who) {
  const { seats, blinds, has_blinds, deals } = table;
  if (deals > 1) return [text().dealtAgain];
  const payments = seats.map(({ bought, blind }, seat) => [
    ...(bought > 0 ? [text().bought(who[seat], bought)] : []),
    ...(hasPosted(table, seat) ? [text().posted(who[seat], blind)] : []),
  ]);
  const areFew = payments.flat().length <= MOST_PAYMENTS_TOLD;
  return [
    ...payments.filter((_, seat) => areFew || seat === table.seat).flat(),
    ...(has_blinds && seats[blinds[0]].out ? [text().noSmallBlind] : []),
  ];
}

/** @type {(table: TableView, who: string[]) => string[]} */
const describeReturns = ({ seats }, who) =>
  seats.flatMap(({ returned }, seat) => (returned > 0 ? text().tookBack(who[seat], returned) : []));

/**
 * A pot's name and who can win it, or nothing if it is the only one.
 * @type {(table: TableView, index: number, who: string[]) => [name: string, rivals: string]}
 */
function potLabel({ pots }, index, who) {
  if (pots.length === 1) return ["", ""];
  const { seats } = pots[index];
  const rivals =
    index === 0
      ? text().everyone(seats.length)
      : seats.map((seat) => who[seat]).join(names().comma);
  return [text().potName(index, pots.length), text().potFor(rivals)];
}

/**
 * What the chips on the felt do not explain by themselves, while a hand is played.
 * @type {(table: TableView, who: string[], isNewGame: boolean) => string[]}
 */
export function remarks(table, who, isNewGame) {
  const { phase, actions, pots, variant } = table;
  if (phase === "first-round") {
    const hasActed = actions.slice(table.before_deal).some(({ seat }) => seat === table.seat);
    const game = isNewGame ? [games().next(games().names[variant], games().about[variant])] : [];
    return hasActed ? [] : [...game, ...describeDeal(table, who)];
  }
  const sidePots = [...pots.keys()].slice(1).map((index) => potLabel(table, index, who).join(""));
  return [...(phase === "draw" ? describeReturns(table, who) : []), ...sidePots];
}

/** @type {(table: TableView, who: string[]) => string} */
export function describeLatest({ actions, hand }, who) {
  const event = actions.at(-1);
  return event ? describeEvent(event, who) : text().dealing(hand);
}

/**
 * For each pot: which it is, who could win it, who did, and why.
 * @param {TableView} table
 * @param {string[]} who
 */
function potResults(table, who) {
  const { pots, seats } = table;
  return pots.map((pot, index) => {
    const { winners, reason } = pot;
    const [name, rivals] = potLabel(table, index, who);
    const shares = winners.map(([seat, chips]) => text().wins(who[seat], chips));
    const outcome = text().outcome(shares.join(names().comma), name !== "");
    const { rank } = seats[winners[0][0]];
    const [category, detail] = rank ? handName(table.ranking, rank) : ["", ""];
    const lowWins = isLowball(table.ranking) && winners.length === 1 && whyLowWins(table, pot);
    return {
      name,
      rivals,
      outcome,
      why: lowWins || (reason ? why(reason, pot.seats.length, category, detail) : ""),
    };
  });
}

/** @type {(table: TableView, who: string[]) => [outcome: string, why: string][]} */
export const describePots = (table, who) =>
  potResults(table, who).map(({ name, rivals, outcome, why }) => [name + rivals + outcome, why]);

/** @type {(table: TableView, who: string[]) => HTMLElement[]} */
export const resultLines = (table, who) => [
  ...potResults(table, who).map(({ name, rivals, outcome, why }) => {
    const headline = html("strong", {}, name, html("span", { class: "rivals" }, rivals), outcome);
    return html("p", { class: "result" }, headline, " ", ...explained(why));
  }),
  ...describeReturns(table, who).map((line) => html("p", { class: "returned" }, line)),
];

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
  const { phase, to_call, pot, legal, has_blinds } = table;
  if (phase === "done") return "";
  if (phase === "draw")
    return table.draw_max < table.hand_size ? text().prompts.drawFew : text().prompts.draw;
  const lacksOpeners = !has_blinds && phase === "first-round" && legal.length === 1;
  if (lacksOpeners) return text().prompts.cannotOpen;
  if (to_call === 0) return text().prompts.check;
  // A short stack cannot win the whole pot, so to name it would overstate the odds.
  return isCallAllIn(table) ? text().prompts.callAllIn(to_call) : text().prompts.call(to_call, pot);
}

/** @type {(reason: PotReason, contenders: number, category: string, detail: string) => string} */
function why({ kind, beaten, ranks: [won, lost] }, contenders, category, detail) {
  const { reasons } = text();
  if (beaten) return reasons.category(category, names().categories[beaten]);
  if (kind === "rank") return reasons.rank(category, won, lost);
  if (kind === "kicker") return reasons.kicker(category + detail, won, lost);
  if (kind === "split") return reasons.split(category + detail);
  return contenders > 1 ? reasons.mucked : reasons.uncontested;
}

/**
 * All that a frame adds, for someone who cannot see it.
 * @type {(table: TableView, who: string[]) => string[]}
 */
export function narrate(table, who) {
  const { cards, rank } = table.seat === null ? {} : table.seats[table.seat];
  const last = table.actions.slice(table.before_deal).at(-1);
  const nameOf = (/** @type {RankedHand} */ rank) => handName(table.ranking, rank).join("");
  const closesBetting = last && last.phase !== "draw" && last.phase !== table.phase;
  const hasNewCards = !last || (last.seat === table.seat && last.type === "draw");
  const shown = table.seats.flatMap(({ rank, folded }, seat) =>
    rank && !folded ? `${who[seat]}: ${nameOf(rank)}` : [],
  );
  return [
    describeLatest(table, who),
    ...(last || table.variant === "five-card-draw" ? [] : [games().names[table.variant]]),
    ...(last ? [] : describeDeal(table, who)),
    ...(closesBetting ? describeReturns(table, who) : []),
    ...(hasNewCards && cards && rank ? [cardNames(cards), nameOf(rank)] : []),
    ...(isShowdown(table) ? shown : []),
    ...(table.phase === "done" ? describePots(table, who).flat() : []),
  ];
}
