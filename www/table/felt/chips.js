// Chips as inline SVG, coloured by felt.css.

import { html, svg } from "../../ui/dom.js";
import { number } from "../../ui/i18n.js";

const DENOMINATIONS = [1000, 500, 100, 25, 5, 1];
const TALLEST = 6;
const THICKNESS = 3.4;

/**
 * The chips that make up an amount, largest first, as far as a pile can show them.
 * @param {number} amount
 */
function change(amount) {
  let left = amount;
  const chips = DENOMINATIONS.flatMap((value) => {
    const count = Math.floor(left / value);
    left -= count * value;
    return Array(Math.min(count, TALLEST)).fill(value);
  });
  return chips.slice(0, TALLEST);
}

/** @type {(value: number, level: number) => SVGElement} */
function chip(value, level) {
  return svg(
    "g",
    { "data-value": value, transform: `translate(0 ${-level * THICKNESS})` },
    svg("path", { d: "M-12 0v3.4a12 7 0 0 0 24 0V0Z" }),
    svg("path", { class: "spots", d: "M-12 1.7a12 7 0 0 0 24 0" }),
    svg("ellipse", { rx: 12, ry: 7 }),
    svg("ellipse", { class: "inlay", rx: 8.5, ry: 4.6 }),
  );
}

/** @param {number} amount */
export function pile(amount) {
  const attributes = { class: "pile", viewBox: "-13 -9 26 20", "aria-hidden": "true" };
  return svg("svg", attributes, ...change(amount).map(chip));
}

/**
 * A pile with its amount, or nothing for no chips.
 * @param {number} amount
 * @param {string} [label]
 */
export function countedPile(amount, label = number(amount)) {
  return amount > 0 ? [pile(amount), html("b", {}, label)] : [];
}
