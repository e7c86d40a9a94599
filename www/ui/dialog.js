// Modal dialogs, built when opened and removed when closed.

import { button, iconButton } from "./controls.js";
import { html, uniqueId } from "./dom.js";
import { text } from "./text.js";

/**
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function openDialog(title, ...content) {
  const heading = html("h2", { id: uniqueId() }, title);
  const close = iconButton("close", text().close, () => dialog.close());
  const body = html("div", { class: "stack" }, html("header", {}, heading, close), ...content);
  const dialog = html("dialog", { "aria-labelledby": heading.id }, body);
  dialog.addEventListener("close", () => dialog.remove());
  // The body covers the dialog, so a press on the dialog itself is a press on its backdrop.
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Asks before doing something that cannot be undone.
 * @param {string} verb
 * @param {string} warning
 * @param {() => unknown} action
 */
export function confirmFirst(verb, warning, action) {
  const proceed = () => {
    dialog.close();
    action();
  };
  const cancel = button("outline", () => dialog.close(), text().cancel);
  const answers = html("div", { class: "pair" }, cancel, button("solid", proceed, verb));
  const dialog = openDialog(verb, html("p", {}, warning), answers);
}
