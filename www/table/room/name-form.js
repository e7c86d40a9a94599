// Asking for a name, to create a room or to join one.

import { field } from "../../shell/field.js";
import { html } from "../../ui/dom.js";
import { recall, remember } from "./memory.js";
import { text } from "./text.js";

/** @import { Refusal } from "../../../pkg/draw_poker.js" */

/**
 * @param {string} verb
 * @param {(name: string) => unknown} onName
 * @param {HTMLElement[]} more What goes between the name and the button.
 */
export function nameForm(verb, onName, ...more) {
  const hints = { autocomplete: "nickname", enterkeyhint: "go", autofocus: true };
  const name = field({ label: text().yourName }, html("input", { ...hints, value: recall().name }));
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    name.complain("");
    remember({ name: name.input.value });
    onName(name.input.value);
  };
  const submit = html("button", { class: "button solid" }, verb);
  return {
    element: html("form", { class: "stack", onsubmit }, name.element, ...more, submit),
    input: name.input,
    /** @param {Refusal | "lost"} reason */
    refuse(reason) {
      // All else in the message is short.
      name.complain(text().refusals[reason === "too-long" ? "bad-name" : reason]);
      name.input.focus();
    },
  };
}
