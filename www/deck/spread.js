// The whole deck laid out, and the ways of writing the card that is picked.

import { cardFace } from "../cards/face.js";
import { capitalised, cardName, english, nameIn } from "../cards/names.js";
import { names as japanese } from "../languages/ja/names.js";
import { figures } from "../ui/data.js";
import { fill, html, prefersStillness, uniqueId } from "../ui/dom.js";
import { text } from "./text.js";

/** @import { DeckView, Spelling } from "../../pkg/draw_poker.js" */

export function spread() {
  const name = uniqueId();
  const grid = html("div", { class: "spread", role: "radiogroup", "aria-label": text().pick });
  const detail = html("div", { class: "panel spelling" });
  /** @type {Map<string, { element: HTMLElement, input: HTMLInputElement }>} */
  const places = new Map();

  /** @param {Spelling} card */
  const placeOf = (card) => {
    const known = places.get(card.code);
    if (known) return known;
    // Radio buttons, so that the deck is one Tab stop and the arrow keys walk through it.
    const input = html("input", { type: "radio", name, onchange: () => explain(detail, card) });
    const place = { input, element: html("label", {}, input, cardFace(card.code)) };
    places.set(card.code, place);
    return place;
  };

  return {
    parts: [html("small", {}, text().pick), grid, detail],
    /** @param {DeckView} view */
    show({ cards, left }) {
      const elements = cards.map((card, index) => {
        const { element, input } = placeOf(card);
        const dealt = index < cards.length - left;
        element.classList.toggle("dealt", dealt);
        input.ariaLabel = dealt ? text().dealt(cardName(card.code)) : cardName(card.code);
        return element;
      });
      rearrange(grid, elements);
      if (grid.querySelector(":checked")) return;
      placeOf(cards[0]).input.checked = true;
      explain(detail, cards[0]);
    },
  };
}

/**
 * Puts the elements in this order, each sliding from where it was.
 * @param {HTMLElement} grid
 * @param {HTMLElement[]} elements
 */
function rearrange(grid, elements) {
  const current = [...grid.children];
  if (elements.length === current.length && elements.every((e, i) => e === current[i])) return;
  const before = elements.map((e) => e.isConnected && e.getBoundingClientRect());
  fill(grid, ...elements);
  if (prefersStillness()) return;
  const after = elements.map((element) => element.getBoundingClientRect());
  for (const [index, from] of before.entries()) {
    if (!from) continue;
    const translate = `${from.x - after[index].x}px ${from.y - after[index].y}px`;
    elements[index].animate([{ translate, offset: 0 }], { duration: 250, easing: "ease-out" });
  }
}

/**
 * @param {HTMLElement} detail
 * @param {Spelling} card
 */
function explain(detail, { code, number, parts }) {
  // These two spellings are what the screen teaches, whatever language it is in.
  const en = nameIn(code, english).replace(/\w+$/, capitalised);
  const ja = nameIn(code, japanese);
  const labels = text().spellings;
  const ways = figures(
    [labels.number, String(number)],
    [labels.suitFirst, parts?.[2] ?? "—"],
    [labels.code, code],
    [labels.english, html("span", { lang: "en" }, en)],
    [labels.japanese, html("span", { lang: "ja" }, ja)],
  );
  const sums = parts ? text().arithmetic(number, parts[0], parts[1]) : [text().jokerNumber];
  fill(detail, cardFace(code), ways, html("small", {}, ...sums.map((line) => html("p", {}, line))));
}
