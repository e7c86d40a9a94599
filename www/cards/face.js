// Cards as inline SVG, coloured by cards.css.

import { html, svg } from "../ui/dom.js";
import { BACK, COURTS, INDICES, JOKER, PIPS, STAR, SUITS } from "./art.js";
import { cardNames } from "./names.js";

/** @param {import("./art.js").Drawing} drawing */
const paths = (drawing) => drawing.map(([look, d]) => svg("path", { class: look, d }));

/** @type {(d: string, x: number, y: number, size: number) => SVGElement} */
function pip(d, x, y, size) {
  const scale = size / 100;
  return svg("path", { class: "suit", d, transform: `translate(${x} ${y}) scale(${scale})` });
}

/** @param {() => SVGElement[]} half */
function doubleHeaded(half) {
  return [svg("g", {}, ...half()), svg("g", { transform: "rotate(180)" }, ...half())];
}

/** @param {string} code */
function drawFace([rank, suit]) {
  const corners = doubleHeaded(() => [
    svg("path", { class: "index", d: INDICES[rank], transform: "translate(-73 -124) scale(.94)" }),
    pip(SUITS[suit], -73, -64, 26),
  ]);
  if (rank in COURTS) return [...doubleHeaded(() => paths(COURTS[rank])), ...corners];
  if (rank === "A") return [pip(SUITS[suit], 0, 0, 104), ...corners];
  // A negative size turns the lower pips upside down.
  return [...PIPS[rank].map(([x, y]) => pip(SUITS[suit], x, y, y > 0 ? -36 : 36)), ...corners];
}

/** @param {string | null} code `null` is a card face down. */
export function cardFace(code) {
  const attributes = { class: "card", viewBox: "-100 -140 200 280", "aria-hidden": "true" };
  const paper = svg("rect", { class: "paper", x: -100, y: -140, width: 200, height: 280, rx: 15 });
  const joker = () => [...paths(JOKER), ...doubleHeaded(() => [pip(STAR, -70, -106, 44)])];
  const drawing = code === null ? paths(BACK) : code === "Jk" ? joker() : drawFace(code);
  return svg("svg", { ...attributes, "data-suit": code?.[1] }, paper, ...drawing);
}

/** @param {string} suit A suit's letter. Any other gives the joker's star. */
export function suitIcon(suit) {
  const attributes = { class: "suit-icon", viewBox: "-52 -52 104 104", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: SUITS[suit] ?? STAR }));
}

/**
 * One card small enough for a list: its index and suit alone.
 * @param {string} code
 * @param {boolean} [faded]
 */
export function miniCard(code, faded = false) {
  const [rank, suit] = code;
  const attributes = { class: `card mini${faded ? " faded" : ""}`, viewBox: "-36 -18 72 108" };
  return svg(
    "svg",
    { ...attributes, "aria-hidden": "true", "data-suit": suit },
    svg("rect", { class: "paper", x: -36, y: -18, width: 72, height: 108, rx: 10 }),
    code !== "Jk" &&
      svg("path", { class: "index", d: INDICES[rank], transform: "translate(0 -5)" }),
    code === "Jk" ? pip(STAR, 0, 36, 58) : pip(SUITS[suit], 0, 63, 36),
  );
}

/**
 * A row of small cards, which a screen reader hears by name.
 * @param {string[]} codes
 * @param {(code: string) => boolean} [isFaded]
 */
export function miniCards(codes, isFaded) {
  const attributes = { class: "mini-cards", role: "img", "aria-label": cardNames(codes) };
  return html("span", attributes, ...codes.map((code) => miniCard(code, isFaded?.(code))));
}
