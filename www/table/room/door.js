// What a guest sees first.

import { html } from "../../ui/dom.js";
import { historyButton } from "./history.js";
import { recall } from "./memory.js";
import { nameForm } from "./name-form.js";
import { describeSettings } from "./settings.js";
import { text } from "./text.js";

/** @import { Door } from "../../../pkg/draw_poker.js" */
/** @import { Parts } from "./screen.js" */

/**
 * @param {Parts} parts
 * @param {Door} first
 * @param {string} farewell Why someone who expected to be inside is here.
 */
export function door({ place, hands }, { known_as, face }, farewell) {
  const [heading, about] = [html("h2"), html("p", { class: "muted" })];
  const player = known_as ?? { face: recall().face ?? face };
  const form = nameForm(text().join, player, (join) => place.send({ join }));
  const parts = [
    farewell && html("p", { class: "farewell", role: "alert" }, farewell),
    html("header", {}, heading, about),
    form.element,
    known_as && historyButton(hands),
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
