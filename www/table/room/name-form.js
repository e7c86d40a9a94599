// Asking for a name and a face, to create a room or to join one.

import { field } from "../../shell/field.js";
import { html, uniqueId } from "../../ui/dom.js";
import { face as portrait } from "../felt/faces.js";
import { recall, remember } from "./memory.js";
import { describeRefusal, text } from "./text.js";

/** @import { Face, NamedPlayer, Refusal } from "../../../pkg/draw_poker.js" */

/** @param {Face} chosen */
function facePicker(chosen) {
  const name = uniqueId();
  const options = Object.entries(text().faces).map(([value, title]) => {
    const input = html("input", { type: "radio", name, value, checked: value === chosen });
    input.ariaLabel = title;
    return html("label", { title }, input, portrait(value));
  });
  const faces = html("div", { class: "face-picker" }, ...options);
  const picked = () => /** @type {HTMLInputElement} */ (faces.querySelector(":checked")).value;
  return {
    element: html("fieldset", {}, html("legend", {}, text().yourFace), faces),
    value: () => /** @type {Face} */ (picked()),
  };
}

/**
 * @param {string} verb
 * @param {Partial<NamedPlayer>} first What it starts with, if not what was last given.
 * @param {(player: { name: string, face: Face }) => unknown} onSubmit
 * @param {HTMLElement[]} more What goes above the button.
 */
export function nameForm(verb, first, onSubmit, ...more) {
  const hints = { autocomplete: "nickname", enterkeyhint: "go", autofocus: true };
  const input = html("input", { ...hints, value: first.name ?? recall().name });
  const name = field({ label: text().yourName }, input);
  const faces = facePicker(first.face ?? recall().face ?? "bear");
  const problem = html("p", { class: "problem", role: "alert" });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    name.complain("");
    problem.textContent = "";
    const player = { name: input.value, face: faces.value() };
    remember(player);
    onSubmit(player);
  };
  const submit = html("button", { class: "button solid" }, verb);
  const parts = [name.element, faces.element, ...more, problem, submit];
  return {
    element: html("form", { class: "name-form stack", onsubmit }, ...parts),
    /** @param {Refusal | "lost"} refusal */
    refuse(refusal) {
      // All else in the message is short.
      const reason = refusal === "too-long" ? "bad-name" : refusal;
      if (!reason.includes("name")) return problem.replaceChildren(describeRefusal(reason));
      name.complain(describeRefusal(reason));
      input.focus();
    },
  };
}
