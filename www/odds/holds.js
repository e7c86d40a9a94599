// Holds and their odds, as Play's coach and the Trainer both show them.

import { miniCards } from "../cards/face.js";
import { cardNames } from "../cards/names.js";
import { table } from "../ui/data.js";
import { html } from "../ui/dom.js";
import { decimal, number } from "../ui/i18n.js";
import { holdTitle, rowName, text } from "./text.js";

/** @import { HoldsView, HoldView } from "../../pkg/draw_poker.js" */

/**
 * A chance as "1 in N", with decimals only where N is small enough to need them.
 * @param {number} chance
 */
export function oneIn(chance) {
  if (chance === 0) return text().impossible;
  if (chance === 1) return text().certain;
  const odds = 1 / chance;
  return text().oneIn(number(odds, { maximumFractionDigits: odds < 2 ? 2 : odds < 20 ? 1 : 0 }));
}

/**
 * A difference in value, which is never rounded away to nothing.
 * @param {number} cost
 */
export function difference(cost) {
  return cost >= 0.1 ? decimal(cost, 2) : number(cost, { maximumSignificantDigits: 2 });
}

/**
 * The five cards, with those that the hold discards faded.
 * @param {string[]} cards
 * @param {{ kept: number[] }} hold
 */
export function heldCards(cards, { kept }) {
  const element = miniCards(cards, (code) => !kept.includes(cards.indexOf(code)));
  const keptNames = cardNames(kept.map((position) => cards[position]));
  element.setAttribute("aria-label", keptNames ? text().keep(keptNames) : text().kinds.nothing(0));
  return element;
}

/**
 * All 32 holds, each of which opens to show its outcomes.
 * @param {HoldsView} view
 * @param {{ markChosen: boolean }} options
 */
export function holdList({ cards, rows, holds, chosen }, { markChosen }) {
  const items = holds.map((hold, index) => {
    const own = markChosen && index === chosen;
    const badges = [hold.best && text().best, own && text().yours].filter(Boolean).join(" · ");
    const summary = html(
      "summary",
      {},
      heldCards(cards, hold),
      html("span", {}, holdTitle(hold.name), badges && html("b", {}, badges)),
      html("span", { class: "value" }, decimal(hold.expected, 3)),
    );
    return html("li", {}, html("details", { class: "fold" }, summary, outcomes(rows, hold)));
  });
  return html("ol", { class: "holds" }, ...items);
}

/**
 * @param {string[]} rows
 * @param {HoldView} hold
 */
function outcomes(rows, { counts, outcomes }) {
  const lines = rows.flatMap((row, index) =>
    counts[index] ? [[rowName(row), number(counts[index]), oneIn(counts[index] / outcomes)]] : [],
  );
  return table([text().outcome, text().ofDraws(outcomes), text().chance], lines);
}
