// The top of the machine: its pay table, and the further hands of a round.

import { explained } from "../cards/explained.js";
import { miniCard } from "../cards/face.js";
import { cardNames } from "../cards/names.js";
import { outOfTabOrder } from "../cards/term.js";
import { rowName } from "../odds/text.js";
import { table } from "../ui/data.js";
import { html } from "../ui/dom.js";
import { number } from "../ui/i18n.js";
import { text } from "./text.js";

/** @import { OtherHand, PayTableView, TrainerView } from "../../pkg/draw_poker.js" */

/** @param {PayTableView} view */
export function payTable({ rows, bet, lit }) {
  const element = table(
    [text().coins, "1", "2", "3", "4", "5"],
    rows.map(([row, pays]) => [
      html("span", {}, ...outOfTabOrder(...explained(rowName(row)))),
      ...pays.map((pay) => number(pay)),
    ]),
  );
  for (const row of element.rows) row.cells[bet].className = "bet";
  for (const [index, [row]] of rows.entries()) {
    if (lit.includes(row)) element.tBodies[0].rows[index].setAttribute("aria-current", "true");
  }
  element.classList.toggle("long", rows.length > 11);
  return element;
}

/**
 * Between rounds, a new number of hands shows face down.
 * @param {TrainerView} view
 */
export function otherHands({ round, hands }) {
  const stands = round && (round.stage !== "drawn" || round.others.length + 1 === hands);
  /** @type {OtherHand} */
  const faceDown = { cards: [null, null, null, null, null], paid: null };
  return (stands ? round.others : Array(hands - 1).fill(faceDown)).map(otherHand);
}

/** @param {OtherHand} hand */
function otherHand({ cards, paid }) {
  const shown = cards.filter((code) => code !== null);
  const faces = cards.map((code) => (code ? miniCard(code) : html("span", { class: "back" })));
  const picture = { role: "img", "aria-label": cardNames(shown) || text().faceDown };
  const pay = paid && [html("span", {}, rowName(paid[0])), html("strong", {}, number(paid[1]))];
  return html(
    "li",
    { class: paid ? "paid" : undefined },
    html("span", { class: "cards", ...picture }, ...faces),
    html("p", {}, ...(pay ?? [])),
  );
}
