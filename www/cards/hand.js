// The player's five cards: five lasting buttons that show whatever view they are given.

import { html, prefersStillness, uniqueId } from "../ui/dom.js";
import { translated } from "../ui/i18n.js";
import { cardFace } from "./face.js";
import { cardName } from "./names.js";

/** @import { CardView } from "../../pkg/draw_poker.js" */

export const text = translated("hand", {
  hand: "Your hand",
  exchange: "Exchange",
  held: "HELD",
  drawn: "New",
  best: "Best",
  faceDown: "Face down",
});

const STEP_MS = 220;
const FACE_DOWN = { code: "", marked: false, drawn: false, scoring: false };

export class HandOfCards {
  /** @type {CardView[]} */
  #cards = [];
  #open = false;

  #marking;

  /**
   * @param {(position: number) => unknown} onToggle
   * @param {"exchange" | "held"} [marking] What a mark means, which decides how it looks.
   */
  constructor(onToggle, marking = "exchange") {
    this.#marking = marking;
    this.slots = [0, 1, 2, 3, 4].map((position) => {
      const tag = html("span", { class: "tag", id: uniqueId() });
      const onclick = () => this.#open && onToggle(position);
      const button = html("button", { type: "button", "aria-describedby": tag.id, onclick });
      const advice = html("span", { class: "advice", hidden: true }, text().best);
      return { button, tag, advice, element: html("div", { class: "slot" }, button, tag, advice) };
    });
    this.buttons = this.slots.map(({ button }) => button);
    const attributes = { class: "hand", role: "group", "aria-label": text().hand };
    this.element = html("div", attributes, ...this.slots.map(({ element }) => element));
  }

  /**
   * Shows the new state at once, and then animates from the old one.
   * @param {CardView[] | null} dealt `null` shows five backs.
   * @param {"select" | "waiting" | "done"} phase Cards can be marked, or not yet, or are final.
   * @param {number[]} [advised] The positions that the coach would keep.
   */
  show(dealt, phase, advised = []) {
    const cards = dealt ?? this.slots.map(() => FACE_DOWN);
    const before = this.#cards;
    const wasOpen = this.#open;
    this.#cards = cards;
    this.#open = phase === "select";

    for (const [position, { code, marked, drawn, scoring }] of cards.entries()) {
      const { button, tag, advice, element } = this.slots[position];
      advice.hidden = !advised.includes(position);
      if (before[position]?.code !== code) button.replaceChildren(cardFace(code || null));
      button.setAttribute("aria-label", code ? cardName(code) : text().faceDown);
      button.setAttribute("aria-pressed", String(marked));
      button.setAttribute("aria-disabled", String(!this.#open));
      tag.textContent = marked ? text()[this.#marking] : drawn ? text().drawn : "";
      element.classList.toggle(this.#marking, marked);
      element.classList.toggle("scoring", phase === "done" && scoring);
      element.classList.toggle("idle", phase === "done" && !scoring && code !== "");
    }

    if (before.length === 0 || prefersStillness()) return;
    if (cards.every(({ code }, position) => code === before[position].code)) return;
    if (wasOpen && cards.some(({ drawn }) => drawn)) this.#animateDraw(before);
    else this.#animateDeal();
  }

  #animateDeal() {
    for (const [position, { element }] of this.slots.entries()) {
      const arriving = { opacity: 0, transform: "translateY(-14%)", offset: 0 };
      play(element, [arriving], { duration: 160, delay: position * 20 });
    }
  }

  /**
   * New cards turn up where the discards were, and only then does the hand slide into order.
   * @param {CardView[]} before
   */
  #animateDraw(before) {
    const codes = this.#cards.map(({ code }) => code);
    const vacated = [...before.keys()].filter((position) => !codes.includes(before[position].code));
    for (const [position, { element }] of this.slots.entries()) {
      const kept = before.findIndex(({ code }) => code === codes[position]);
      const from = this.slots[kept >= 0 ? kept : (vacated.shift() ?? position)].element;
      const there = `translateX(${from.offsetLeft - element.offsetLeft}px)`;
      const keyframes = [
        { transform: `${there} scaleX(${kept >= 0 ? 1 : 0})`, easing: "ease-out" },
        { transform: `${there} scaleX(1)` },
        { transform: `${there} scaleX(1)`, easing: "ease-in-out" },
        { transform: "translateX(0) scaleX(1)" },
      ];
      play(element, keyframes, { duration: STEP_MS * 3 });
    }
  }
}

/**
 * @param {HTMLElement} element
 * @param {Keyframe[]} keyframes
 * @param {KeyframeAnimationOptions} timing
 */
function play(element, keyframes, timing) {
  for (const running of element.getAnimations()) running.cancel();
  element.animate(keyframes, { fill: "backwards", ...timing });
}
