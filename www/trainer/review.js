// The coach's word on one hold.

import { difference, heldCards, oneIn } from "../odds/holds.js";
import { holdPhrase, holdTitle, rowName } from "../odds/text.js";
import { table } from "../ui/data.js";
import { html } from "../ui/dom.js";
import { decimal, number } from "../ui/i18n.js";
import { text } from "./text.js";

/** @import { HoldView, Review } from "../../pkg/draw_poker.js" */

/** @param {Review} review */
export function verdict({ own, best, severity, corrected }) {
  if (own.best) return (corrected ? text().corrected : text().correct)(holdPhrase(own.name));
  return text().mistake(text().severity[severity], holdPhrase(best.name), difference(own.cost));
}

/**
 * @param {Review} view
 * @param {import("../ui/dom.js").Child} [action]
 */
export function review(view, action) {
  const { cards, own, best, severity, differences } = view;
  if (own.best) return html("p", { class: "correct" }, verdict(view));

  /** @type {(label: string, hold: HoldView) => HTMLElement} */
  const side = (label, hold) =>
    html(
      "div",
      { class: "hold" },
      html("small", {}, text().averages(label, decimal(hold.expected, 3))),
      heldCards(cards, hold),
      holdTitle(hold.name),
    );
  const rows = differences.map(([row, name, gain]) => [
    rowName(name),
    ...[own, best].map(({ counts, outcomes }) => oneIn(counts[row] / outcomes)),
    number(gain, { signDisplay: "always", maximumSignificantDigits: 2 }),
  ]);
  return html(
    "div",
    { class: `panel mistake ${severity}` },
    html("div", { class: "headline" }, html("p", {}, verdict(view)), action),
    html("div", { class: "pair" }, side(text().yours, own), side(text().best, best)),
    table([text().why, text().yours, text().best, text().coins], rows),
  );
}
