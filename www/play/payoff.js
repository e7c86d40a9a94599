// The moment after the draw: what is said of the hand, and the celebration that it earns.

import { suitIcon } from "../cards/face.js";
import { oneIn } from "../odds/holds.js";
import { html, prefersStillness } from "../ui/dom.js";
import { text } from "./text.js";

/** @import { Cheer, PayoffView } from "../../pkg/draw_poker.js" */

/** @type {Record<Cheer, { hop: number, swell: number, sparks: number }>} */
const SIZES = {
  none: { hop: 0, swell: 1, sparks: 0 },
  nod: { hop: 3, swell: 1, sparks: 0 },
  small: { hop: 7, swell: 1.12, sparks: 8 },
  big: { hop: 12, swell: 1.25, sparks: 32 },
  grand: { hop: 20, swell: 1.45, sparks: 90 },
};

/** @param {PayoffView} payoff */
export function payoffWords({ cheer, novelty, chance_drawn, chance_dealt }) {
  const rarity = chance_drawn
    ? text().fromThatDraw(oneIn(chance_drawn))
    : chance_dealt && text().onTheDeal(oneIn(chance_dealt));
  // The best of hands that are worth nothing is not worth a mention.
  const notable = cheer !== "none" || novelty === "first";
  return { badge: notable && novelty && text().novelty[novelty], rarity: rarity || undefined };
}

/**
 * Plays over a page that shows the result already, so that no press has to wait for it.
 * @param {Cheer} cheer
 * @param {{ hand: HTMLElement, rank: HTMLElement, line: HTMLElement, air: HTMLElement }} parts
 * @param {number} delay Until the last new card has turned over, in milliseconds.
 */
export function celebrate(cheer, { hand, rank, line, air }, delay) {
  if (prefersStillness()) return [];
  const { hop, swell, sparks } = SIZES[cheer];
  /** @type {KeyframeAnimationOptions} */
  const timing = { delay, duration: 380, easing: "ease-out", fill: "backwards" };
  const from = hand.getBoundingClientRect();
  const hops = [...hand.querySelectorAll(".scoring button")].map((card, order) =>
    card.animate(
      { translate: ["0 0", `0 -${hop}%`, "0 0"] },
      { ...timing, delay: delay + 120 + order * 55 },
    ),
  );
  return [
    rank.animate({ opacity: [0, 1, 1], scale: [0.9, swell, 1] }, timing),
    line.animate({ opacity: [0, 1] }, timing),
    ...hops,
    ...Array.from({ length: sparks }, (_, index) => throwSpark(air, from, index, sparks, delay)),
  ];
}

/** @type {(air: HTMLElement, from: DOMRect, index: number, count: number, delay: number) => Animation} */
function throwSpark(air, from, index, count, delay) {
  const spark = html("span", {}, suitIcon("shdc"[index % 4]));
  spark.style.left = `${from.left + from.width / 2}px`;
  spark.style.top = `${from.top + from.height / 2}px`;
  air.append(spark);
  const angle = (index / count) * 2 * Math.PI;
  const reach = from.width * (0.3 + count / 300) * (0.55 + Math.random() * 0.6);
  const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach * 0.8];
  const flight = spark.animate(
    [
      { opacity: 1, translate: "0 0", scale: 0.3, easing: "cubic-bezier(.1,.8,.3,1)" },
      { opacity: 1, translate: `${x}px ${y}px`, scale: 0.7 + Math.random(), offset: 0.7 },
      { opacity: 0, translate: `${x * 1.05}px ${y + 30}px`, rotate: `${x}deg` },
    ],
    { delay, duration: 1000 },
  );
  flight.onfinish = () => spark.remove();
  flight.oncancel = () => spark.remove();
  return flight;
}
