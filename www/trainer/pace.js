// What a coin is worth and how fast the player plays, which the editor and the trip planner share.

import { field, VERBATIM } from "../shell/field.js";
import { html } from "../ui/dom.js";

/** As typed, so that it outlasts a change of tab. */
export const typed = { coin: "0.25", pace: "600", length: "4", bankroll: "200" };

/**
 * @param {keyof typeof typed} key
 * @param {string} label
 */
export function figureField(key, label) {
  const input = html("input", { ...VERBATIM, inputmode: "decimal", value: typed[key] });
  input.addEventListener("input", () => {
    typed[key] = input.value;
  });
  const { element, submit } = field({ label }, input);
  /**
   * Gives nothing if it is refused, and the field then says why.
   * @param {(text: string) => number} reader
   * @param {string} [complaint]
   */
  const read = (reader, complaint) => {
    /** @type {number | undefined} */
    let value;
    submit((text) => {
      value = reader(text);
    }, complaint);
    return value;
  };
  return { element, input, read };
}
