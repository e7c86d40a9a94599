// A seat's name, chips and cards.

import { cardFace, miniCards } from "../cards/face.js";
import { rankName } from "../cards/names.js";
import { html } from "../ui/dom.js";
import { number } from "../ui/i18n.js";
import { text } from "./text.js";

/** @import { TableView } from "../../pkg/draw_poker.js" */

/** @type {(table: TableView, seat: number) => number} */
export const winnings = ({ pots }, seat) =>
  pots
    .flatMap(({ winners }) => winners)
    .reduce((sum, [who, chips]) => sum + (who === seat ? chips : 0), 0);

/**
 * @param {TableView} table
 * @param {number} seat
 */
export function seatPlate(table, seat) {
  const { name, stack, bet } = table.seats[seat];
  const won = winnings(table, seat);
  const roles = [table.button, ...table.blinds].flatMap((holder, index) => {
    const [mark, meaning] = text().roles[index];
    return holder === seat
      ? [html("abbr", { title: meaning, class: index === 0 && "dealer" }, mark)]
      : [];
  });
  const chips = stack === 0 && table.phase !== "done" ? text().allIn : number(stack);
  return html(
    "div",
    { class: "plate" },
    html("p", {}, html("strong", {}, text().names[name]), ...roles),
    html(
      "p",
      {},
      html("span", { class: "stack-size" }, chips),
      (bet > 0 || won > 0) &&
        html(
          "span",
          { class: won ? "chips won" : "chips" },
          won ? text().wonOf(won) : text().betOf(bet),
        ),
    ),
  );
}

/**
 * @param {TableView} table
 * @param {number} seat
 * @param {boolean} isLatest Otherwise the opponents are still acting.
 */
export function opponentSeat(table, seat, isLatest) {
  const { cards, rank, folded, drew } = table.seats[seat];
  const last = table.actions.findLast((event) => event.seat === seat);
  const backs = html(
    "span",
    { class: "mini-cards backs" },
    ...[0, 1, 2, 3, 4].map(() => cardFace(null)),
  );
  const latest = last && last.type !== "draw" && text().deeds[last.type](last.amount);
  const notes = rank
    ? [rankName(rank).join("")]
    : [drew !== null && text().deeds.draw(drew), latest];
  const states = [
    folded && "folded",
    table.phase === "done"
      ? winnings(table, seat) > 0 && "lit"
      : !isLatest && last && last === table.actions.at(-1) && "lit",
  ];
  return html(
    "li",
    { class: ["panel seat", ...states].filter(Boolean).join(" ") },
    seatPlate(table, seat),
    cards ? miniCards(cards, (code) => !rank?.scoring.includes(code)) : backs,
    html("p", { class: "deed" }, notes.filter(Boolean).join(" · ")),
  );
}
