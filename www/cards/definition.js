// What a term means, on a small card beside it.

import { html } from "../ui/dom.js";
import { miniCards } from "./face.js";
import { terms } from "./terms.js";

const MARGIN_PX = 8;

/** @type {Record<string, [counted: string, spare: string]>} */
const EXAMPLES = {
  "high-card": ["As", "Jd 8c 5h 2s"],
  "one-pair": ["9s 9h", "Kd 6c 2s"],
  "two-pair": ["Js Jh 4d 4c", "As"],
  "three-of-a-kind": ["7s 7h 7d", "Kc 2s"],
  straight: ["5s 6h 7d 8c 9s", ""],
  flush: ["2h 6h 9h Jh Kh", ""],
  "full-house": ["Qs Qh Qd 3c 3s", ""],
  "four-of-a-kind": ["8s 8h 8d 8c", "Ks"],
  "straight-flush": ["4c 5c 6c 7c 8c", ""],
  "royal-flush": ["Ts Js Qs Ks As", ""],
  "five-of-a-kind": ["As Ah Ad Ac Jk", ""],
  low: ["7s 5h 4d 3c 2s", ""],
  badugi: ["As 2h 3d 4c", ""],
};

/** @param {string} id */
export function definition(id) {
  const [name, , meaning] = terms()[id];
  const [counted, spare] = EXAMPLES[id] ?? [];
  const codes = counted && `${counted} ${spare}`.trim().split(" ");
  return [
    html("strong", {}, name),
    html("p", {}, meaning),
    codes && miniCards(codes, (code) => spare.includes(code)),
  ];
}

/** It goes at the next press, key or scroll. @type {(id: string, link: HTMLElement) => void} */
export function showDefinition(id, link) {
  const card = html("div", { class: "definition", role: "note", tabindex: -1 }, ...definition(id));
  (link.closest("dialog, main") ?? document.body).append(card);
  const { left, width, top, bottom } = link.getBoundingClientRect();
  const rightmost = document.documentElement.clientWidth - card.offsetWidth - MARGIN_PX;
  const centred = left + (width - card.offsetWidth) / 2;
  const fitsBelow = bottom + card.offsetHeight + 2 * MARGIN_PX < innerHeight;
  card.style.left = `${Math.max(MARGIN_PX, Math.min(centred, rightmost))}px`;
  card.style.top = `${fitsBelow ? bottom + MARGIN_PX : top - card.offsetHeight - MARGIN_PX}px`;
  card.focus({ preventScroll: true });

  const open = new AbortController();
  /** @param {Event} event */
  const close = (event) => {
    if (event instanceof KeyboardEvent && event.key === "Shift") return;
    open.abort();
    if (event instanceof KeyboardEvent) {
      // The key only puts the card away: it must not also play a move, or close a dialog.
      event.preventDefault();
      event.stopPropagation();
      link.focus({ preventScroll: true });
    }
    card.remove();
  };
  // On the click, so that a tap on the card cannot fall through to what lies beneath it.
  for (const type of ["click", "keydown", "scroll", "resize", "hashchange"]) {
    addEventListener(type, close, { capture: true, signal: open.signal });
  }
}
