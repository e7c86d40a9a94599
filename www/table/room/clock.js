// Time running out: for a turn, or until the next deal.

import { html } from "../../ui/dom.js";
import { number } from "../../ui/i18n.js";

const URGENT_SECONDS = 10;
const TICK_MS = 250;

/** @param {AbortSignal} signal */
export function countdown(signal) {
  const element = html("span", { class: "clock", role: "timer", hidden: true });
  let [due, whole] = [0, 1];
  const tick = () => {
    const left = Math.max(0, due - Date.now()) / 1000;
    element.textContent = number(Math.ceil(left));
    element.style.setProperty("--left", String(left / whole));
    element.classList.toggle("urgent", left <= URGENT_SECONDS);
  };
  const ticking = setInterval(() => element.hidden || tick(), TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));
  return {
    element,
    /**
     * @param {number | null} wait In milliseconds.
     * @param {number | null} seconds All that there was.
     */
    set(wait, seconds) {
      element.hidden = wait === null;
      [due, whole] = [Date.now() + (wait ?? 0), seconds ?? 1];
      tick();
    },
  };
}
