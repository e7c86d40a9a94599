// The dialog that deals typed cards.

import { field, VERBATIM } from "../shell/field.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { store } from "./store.js";
import { text } from "./text.js";

/** What was typed last, so that a trip to the rules for the joker does not lose it. */
let draft = "";

/** @param {() => unknown} onDealt */
export function openSetUp(onDealt) {
  // Not a one-line input, which would run a pasted list of cards together.
  const attributes = { ...VERBATIM, rows: 2, autofocus: true, enterkeyhint: "go" };
  const input = html("textarea", { ...attributes, placeholder: "As Ks Qs Js 9d 10s" }, draft);
  const cards = field(text().cards, input);
  const submit = html("button", { class: "button solid" }, text().dealThese);
  const form = html("form", { class: "stack" }, cards.element, submit);
  const dialog = openDialog(text().setUp, form);
  input.select();

  input.addEventListener("input", () => {
    draft = input.value;
  });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!cards.submit((set_up) => store.act({ set_up }))) return input.focus();
    dialog.close();
    onDealt();
  });
}
