// What each rival probably holds, as a bar that runs from its weakest hands to its strongest.

import { names } from "../../cards/names.js";
import { html } from "../../ui/dom.js";
import { percent } from "../../ui/i18n.js";
import { text } from "./text.js";

/** @import { HandClass, RangeShare, Rival } from "../../../pkg/draw_poker.js" */

/** A narrower part has no room for its figure. */
const LEAST_LABELLED = 0.14;

/** The colours run from cool for the weakest hands to warm for the strongest. */
const SHADES = 9;

/** @type {(hands: HandClass, ladder: HandClass[]) => { "data-shade": number }} */
const shadeOf = (hands, ladder) => ({
  "data-shade": Math.round((ladder.indexOf(hands) * (SHADES - 1)) / Math.max(ladder.length - 1, 1)),
});

/** @type {(part: RangeShare, ladder: HandClass[]) => HTMLElement} */
function segment({ hands, share }, ladder) {
  const label = share >= LEAST_LABELLED && percent(share, 0);
  const element = html("span", shadeOf(hands, ladder), label);
  element.style.flexGrow = String(share);
  return element;
}

/** @type {(likely: RangeShare[], ladder: HandClass[]) => HTMLElement} */
function rangeBar(likely, ladder) {
  const words = likely.map(({ hands, share }) => `${text().hands[hands]} ${percent(share, 0)}`);
  const attributes = { class: "range", role: "img", "aria-label": words.join(names().comma) };
  return html("span", attributes, ...likely.map((part) => segment(part, ladder)));
}

/** @type {(rivals: Rival[], who: string[]) => HTMLElement} */
export function showRanges(rivals, who) {
  const likely = rivals.map(({ range }) => range.filter(({ share }) => share >= 0.005));
  const all = /** @type {HandClass[]} */ (Object.keys(text().hands));
  const ladder = all.filter((hands) => likely.flat().some((part) => part.hands === hands));
  const spelled = likely.map((range) => JSON.stringify(range));
  const rows = rivals.flatMap(({ seat }, place) => {
    // Those who have yet to act all have the same range, and share a bar.
    if (spelled.indexOf(spelled[place]) < place) return [];
    const others = spelled.filter((range) => range === spelled[place]).length - 1;
    const name = others > 0 ? text().andOthers(who[seat], others) : who[seat];
    return [html("span", {}, name), rangeBar(likely[place], ladder)];
  });
  const keys = ladder.map((hands) =>
    html("span", {}, html("i", shadeOf(hands, ladder)), text().hands[hands]),
  );
  return html(
    "figure",
    { class: "ranges" },
    html("figcaption", {}, text().ranges),
    ...rows,
    html("small", { class: "key", "aria-hidden": "true" }, ...keys),
  );
}
