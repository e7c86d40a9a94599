// Keyboard shortcuts.

import { isPressKey } from "../ui/main-button.js";
import { preferences } from "./preferences.js";

/**
 * Makes 1 to 9 press the `numbered` buttons, and Enter or Space the `main` one, until `signal`.
 * @param {{ main: () => HTMLElement | undefined, numbered: () => HTMLElement[] }} targets
 * @param {AbortSignal} signal
 */
export function listenForKeys({ main, numbered }, signal) {
  /** A card that has focus only because it was clicked does not claim Enter. */
  let usingPointer = false;

  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (event.key === "Tab") usingPointer = false;
    const target = /** @type {HTMLElement} */ (event.target);
    const typing = target.closest("textarea, select, input:not([type=checkbox], [type=radio])");
    const modified = event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
    if (typing || modified || document.querySelector("dialog[open]")) return;

    const { shortcuts } = preferences.view;
    const onNumbered = numbered().includes(target);
    const control = target.closest("a, button, input, summary, [tabindex='0']");
    /** @type {HTMLElement | undefined} */
    let pressed;
    if (isPressKey(event)) {
      if (onNumbered && target.hasAttribute("aria-pressed") ? usingPointer : !control && shortcuts)
        pressed = main();
    } else if (shortcuts) {
      // By position too, for layouts such as French where the digits need Shift.
      const digit = /^[1-9]$/.test(event.key) ? event.key : /^Digit(.)/.exec(event.code)?.[1];
      pressed = numbered()[Number(digit) - 1];
    }
    if (!pressed) return;

    event.preventDefault();
    if (event.repeat) return;
    // The player is back at the cards, so the next Enter must not repeat some earlier control.
    if (control && !onNumbered) main()?.focus({ preventScroll: true });
    pressed.click();
  };

  const onPointerDown = () => {
    usingPointer = true;
  };
  addEventListener("keydown", onKeyDown, { signal });
  addEventListener("pointerdown", onPointerDown, { signal });
}
