// What a guest sees first.

import { html } from "../../ui/dom.js";
import { nameForm } from "./name-form.js";
import { describeSettings } from "./settings.js";
import { text } from "./text.js";

/** @import { Door } from "../../../pkg/draw_poker.js" */
/** @import { Send } from "./screen.js" */

/**
 * @param {Send} send
 * @param {string} farewell Why someone who was inside is here again.
 */
export function door(send, farewell) {
  const [heading, about] = [html("h2"), html("p", { class: "muted" })];
  const form = nameForm(text().join, (name) => send({ join: { name } }));
  const parts = [
    farewell && html("p", { class: "farewell", role: "alert" }, farewell),
    html("header", {}, heading, about),
    form.element,
    html("small", {}, text().reassurance),
  ];
  return {
    element: html("div", { class: "door panel section stack" }, ...parts),
    refuse: form.refuse,
    /** @param {Door} view */
    show({ host, settings }) {
      heading.textContent = host ? text().hostsTable(host) : text().entry;
      about.textContent = describeSettings(settings);
    },
  };
}
