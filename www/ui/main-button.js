// The one button that moves a game on.

import { html } from "./dom.js";

/** Not every phone counts taps, so there a second one this soon is taken as a double tap. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_CLICK_MS = 600;

/** @param {KeyboardEvent} event */
export const isPressKey = ({ key }) => key === "Enter" || key === " ";

/**
 * A button on which a double click, a double tap or a held key counts once.
 * @param {() => unknown} press
 */
export function mainButton(press) {
  let pressedAt = Number.NEGATIVE_INFINITY;
  let touched = false;
  return html("button", {
    type: "button",
    class: "button solid main-button",
    onpointerdown: (/** @type {PointerEvent} */ event) => {
      touched = event.pointerType === "touch";
    },
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.repeat && isPressKey(event)) event.preventDefault();
    },
    onclick: (/** @type {MouseEvent} */ { detail: clicks, timeStamp }) => {
      const wait = clicks > 1 ? DOUBLE_CLICK_MS : clicks === 1 && touched ? DOUBLE_TAP_MS : 0;
      if (timeStamp - pressedAt < wait) return;
      pressedAt = timeStamp;
      press();
    },
  });
}
