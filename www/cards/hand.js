// The player's five cards: five lasting buttons that show whatever view they are given.

import { html, prefersStillness, uniqueId } from "../ui/dom.js";
import { translated } from "../ui/i18n.js";
import { cardFace } from "./face.js";
import { cardName } from "./names.js";

/** @import { CardView } from "../../pkg/draw_poker.js" */

const text = translated(
  { hand: "Your hand", exchange: "Exchange", drawn: "New" },
  { hand: "あなたの手札", exchange: "交換", drawn: "新" },
);

const STEP_MS = 220;

export class HandOfCards {
  /** @type {CardView[]} */
  #cards = [];
  #open = false;

  /** @param {(position: number) => unknown} onToggle */
  constructor(onToggle) {
    this.slots = [0, 1, 2, 3, 4].map((position) => {
      const tag = html("span", { class: "tag", id: uniqueId() });
      const onclick = () => this.#open && onToggle(position);
      const button = html("button", { type: "button", "aria-describedby": tag.id, onclick });
      return { button, tag, element: html("div", { class: "slot" }, button, tag) };
    });
    this.buttons = this.slots.map(({ button }) => button);
    const attributes = { class: "hand", role: "group", "aria-label": text().hand };
    this.element = html("div", attributes, ...this.slots.map(({ element }) => element));
  }

  /**
   * Shows the new state at once, and then animates from the old one.
   * @param {CardView[]} cards
   * @param {"select" | "done"} phase
   */
  show(cards, phase) {
    const before = this.#cards;
    const wasOpen = this.#open;
    this.#cards = cards;
    this.#open = phase === "select";

    for (const [position, { code, marked, drawn, scoring }] of cards.entries()) {
      const { button, tag, element } = this.slots[position];
      if (before[position]?.code !== code) button.replaceChildren(cardFace(code));
      button.setAttribute("aria-label", cardName(code));
      button.setAttribute("aria-pressed", String(marked));
      button.setAttribute("aria-disabled", String(!this.#open));
      tag.textContent = marked ? text().exchange : drawn ? text().drawn : "";
      element.classList.toggle("marked", marked);
      element.classList.toggle("scoring", phase === "done" && scoring);
      element.classList.toggle("idle", phase === "done" && !scoring);
    }

    if (before.length === 0 || prefersStillness()) return;
    if (wasOpen && !this.#open) this.#animateDraw(before);
    else if (cards.some(({ code }, position) => code !== before[position].code))
      this.#animateDeal();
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
    if (vacated.length === 0) return;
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
