// Fields whose text the engine reads, and may refuse.

import { html, uniqueId } from "../ui/dom.js";
import { explain } from "./errors.js";

/**
 * A labelled control that shows a refusal beside itself, and keeps what was typed.
 * @template {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control
 * @param {{ label: string, hint?: string }} about
 * @param {Control} input
 */
export function field({ label, hint }, input) {
  const help = html("small", { id: uniqueId() }, hint);
  const problem = html("p", { id: uniqueId(), class: "problem", role: "alert" });
  input.id ||= uniqueId();
  input.setAttribute("aria-describedby", `${help.id} ${problem.id}`);
  const caption = html("label", { for: input.id }, label);
  /** @param {string} message Empty when all is well. */
  const complain = (message) => {
    problem.textContent = message;
    input.setAttribute("aria-invalid", String(message !== ""));
  };
  return {
    element: html("div", { class: "field" }, caption, input, help, problem),
    input,
    complain,
    /**
     * Hands the value to the engine, and tells whether it was accepted.
     * @param {(value: string) => unknown} use
     * @param {string} [complaint] What to say of a refusal, if not the usual.
     */
    submit(use, complaint) {
      try {
        use(input.value);
        complain("");
        return true;
      } catch (error) {
        const usual = explain(error);
        complain(complaint ?? usual);
        return false;
      }
    },
  };
}

/** Attributes for a field of codes, which spelling aids would only spoil. */
export const VERBATIM = {
  autocapitalize: "off",
  autocomplete: "off",
  autocorrect: "off",
  spellcheck: "false",
};
