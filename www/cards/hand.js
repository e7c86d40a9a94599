// The player's cards: five lasting buttons that show whatever view they are given.

import { html, prefersStillness, uniqueId } from "../ui/dom.js";
import { translated } from "../ui/i18n.js";
import { cardFace } from "./face.js";
import { cardName } from "./names.js";

/** @import { CardView } from "../../pkg/draw_poker.js" */

/** @typedef {CardView & { wild?: boolean, spare?: boolean }} Shown A spare card counts for nothing. */

export const text = translated("hand", {
  hand: "Your hand",
  exchange: "Exchange",
  held: "HELD",
  drawn: "New",
  best: "Best",
  wild: "Wild",
  faceDown: "Face down",
});

const TURN_MS = 180;
/** Between one new card's turning over and the next's. */
export const TURN_GAP_MS = 110;
const SLIDE_MS = 220;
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
   * @param {Shown[] | null} dealt `null` shows five backs.
   * @param {"select" | "waiting" | "done"} phase Cards can be marked, or not yet, or are final.
   * @param {number[]} [advised] The positions that the coach would keep.
   * @returns {number} The milliseconds until every new card has turned over.
   */
  show(dealt, phase, advised = []) {
    /** @type {Shown[]} */
    const cards = dealt ?? this.slots.map(() => FACE_DOWN);
    const before = this.#cards;
    const wasOpen = this.#open;
    this.#cards = cards;
    this.#open = phase === "select";

    for (const [position, { element }] of this.slots.entries())
      element.hidden = position >= cards.length;
    this.element.dataset.cards = String(cards.length);
    for (const [position, { code, marked, drawn, scoring, wild, spare }] of cards.entries()) {
      const { button, tag, advice, element } = this.slots[position];
      advice.hidden = !advised.includes(position);
      if (before[position]?.code !== code) button.replaceChildren(cardFace(code || null));
      button.setAttribute("aria-label", code ? cardName(code) : text().faceDown);
      button.setAttribute("aria-pressed", String(marked));
      button.setAttribute("aria-disabled", String(!this.#open));
      tag.textContent = marked
        ? text()[this.#marking]
        : wild
          ? text().wild
          : drawn
            ? text().drawn
            : "";
      element.classList.toggle("wild", Boolean(wild));
      element.classList.toggle("spare", Boolean(spare));
      element.classList.toggle(this.#marking, marked);
      element.classList.toggle("scoring", phase === "done" && scoring);
      element.classList.toggle("idle", phase === "done" && !scoring && code !== "");
    }

    if (before.length === 0 || prefersStillness()) return 0;
    if (cards.every(({ code }, position) => code === before[position]?.code)) return 0;
    for (const running of this.element.getAnimations({ subtree: true })) running.cancel();
    if (wasOpen && cards.some(({ drawn }) => drawn)) return this.#animateDraw(before);
    this.#animateDeal();
    return 0;
  }

  #animateDeal() {
    for (const [position, { element }] of this.slots.entries()) {
      const arriving = { opacity: 0, transform: "translateY(-14%)", offset: 0 };
      element.animate([arriving], { duration: 160, delay: position * 20, fill: "backwards" });
    }
  }

  /**
   * New cards turn over one by one where the discards were, and then the hand slides into order.
   * @param {CardView[]} before
   */
  #animateDraw(before) {
    const codes = this.#cards.map(({ code }) => code);
    const vacated = [...before.keys()].filter((position) => !codes.includes(before[position].code));
    const revealMs = (vacated.length - 1) * TURN_GAP_MS + TURN_MS;
    let turned = 0;
    for (const [position, { element, button, tag }] of this.slots
      .slice(0, codes.length)
      .entries()) {
      const kept = before.findIndex(({ code }) => code === codes[position]);
      const from = kept >= 0 ? kept : (vacated[turned] ?? position);
      if (kept < 0) turnOver(button, TURN_GAP_MS * turned++);

      /** @type {KeyframeAnimationOptions} */
      const settling = {
        delay: revealMs,
        duration: SLIDE_MS,
        easing: "ease-in-out",
        fill: "backwards",
      };
      const there = this.slots[from].element;
      const { rotate } = getComputedStyle(there);
      const translate = `${there.offsetLeft - element.offsetLeft}px ${there.offsetTop - element.offsetTop}px`;
      element.animate(
        [{ translate, rotate, zIndex: from, offset: 0 }, { zIndex: position }],
        settling,
      );
      // Which cards make the rank is not given away until the last has turned.
      button.animate([{ filter: "none", boxShadow: "0 2px 8px #0006", offset: 0 }], settling);
      tag.animate([{ opacity: 0, offset: 0 }], settling);
    }
    return revealMs;
  }
}

/**
 * Shows a card's back until `delay` has passed, and then turns it face up.
 * @param {HTMLElement} button
 * @param {number} delay
 */
function turnOver(button, delay) {
  const back = cardFace(null);
  back.classList.add("cover");
  button.append(back);
  button.animate({ scale: ["1 1", "0 1.06", "1 1"] }, { delay, duration: TURN_MS });
  const covering = back.animate({ opacity: [1, 1] }, delay + TURN_MS / 2);
  covering.onfinish = () => back.remove();
  covering.oncancel = () => back.remove();
}
