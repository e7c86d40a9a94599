// The felt already shows the new state when these run. They show how it came about.

import { cardFace } from "../../cards/face.js";
import { html } from "../../ui/dom.js";
import { pile } from "./chips.js";

/** @import { Moment } from "./moments.js" */
/** @import { Seat } from "./seat.js" */

const SLIDE = /** @type {const} */ ({ duration: 250, easing: "ease-out", fill: "backwards" });
const CONFETTI = 36;

/** @param {Element} element */
function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** @type {(from: Element, to: Element) => string} */
function offset(from, to) {
  const [start, end] = [centreOf(from), centreOf(to)];
  return `translate(${start.x - end.x}px, ${start.y - end.y}px)`;
}

/** @type {(element: Element, from: Element, delay?: number) => void} */
function arrive(element, from, delay = 0) {
  const start = { transform: `${offset(from, element)} scale(.4)`, opacity: 0, offset: 0 };
  element.animate([start, { opacity: 1, offset: 0.2 }], { ...SLIDE, delay });
}

/**
 * Moves an element to a new parent, visibly.
 * @param {Element} element
 * @param {Element} from Its old parent.
 */
export function travel(element, from) {
  element.animate([{ transform: offset(from, element), offset: 0 }], SLIDE);
}

/**
 * @param {Moment[]} moments
 * @param {{ air: HTMLElement, pot: Element, dealer: Element, seats: Seat[] }} felt
 *   `air` holds what exists only while it flies.
 */
export function animate(moments, { air, pot, dealer, seats }) {
  /** @type {(thing: Element, from: Element, to: Element, delay?: number) => void} */
  const fly = (thing, from, to, delay = 0) => {
    const flier = html("span", {}, thing);
    const path = [from, to].map((end) => ({ transform: offset(end, air), opacity: 1 }));
    air.append(flier);
    flier.animate(path, { duration: SLIDE.duration, easing: "ease-in-out", delay }).onfinish = () =>
      flier.remove();
  };
  const collecting = moments.some(({ type }) => type === "collect");

  /** @type {Record<Moment["type"], (seat: Seat, amount: number, order: number) => unknown>} */
  const motions = {
    deal(seat, _, order) {
      for (const [round, card] of seat.cards().entries()) {
        arrive(card, dealer, round * 50 + order * 10);
      }
    },
    check: ({ note }) => note.animate([{ scale: 1.25, offset: 0 }], SLIDE),
    fold: ({ plate }) => fly(cardFace(null), plate, pot),
    draw(seat, count) {
      for (let card = 0; card < count; card++) fly(cardFace(null), seat.plate, pot, card * 30);
      for (const [turn, card] of seat.newCards().entries()) arrive(card, dealer, 150 + turn * 50);
    },
    bet: ({ bet, plate }) => collecting || arrive(bet, plate),
    collect: ({ bet }, amount) => fly(pile(amount), bet, pot),
    show(seat) {
      for (const card of seat.shownCards()) card.animate([{ scale: "0 1", offset: 0 }], SLIDE);
    },
    win({ bet, plate }, amount) {
      for (const delay of [250, 320, 390]) fly(pile(amount), pot, plate, delay);
      bet.animate([{ opacity: 0, offset: 0 }], { ...SLIDE, delay: 450 });
    },
  };
  for (const [order, { type, seat, amount }] of moments.entries()) {
    motions[type](seats[seat], amount, order);
  }
}

/**
 * Confetti, from the middle of `air`.
 * @param {HTMLElement} air
 */
export function celebrate(air) {
  for (let index = 0; index < CONFETTI; index++) {
    const piece = html("i");
    const angle = (index / CONFETTI) * 2 * Math.PI;
    const reach = 14 + 24 * Math.random();
    const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
    const path = [
      { opacity: 1, translate: "0 0", easing: "cubic-bezier(.1, .8, .4, 1)" },
      { opacity: 1, translate: `${x}cqw ${y}cqh`, offset: 0.7, easing: "ease-in" },
      { opacity: 0, translate: `${x}cqw ${y + 6}cqh`, rotate: `${2 * Math.random() - 1}turn` },
    ];
    air.append(piece);
    piece.animate(path, 1000).onfinish = () => piece.remove();
  }
}
