// The advice on one decision: the share, the price, each option's worth, and the reason.

import { miniCards } from "../../cards/face.js";
import { figures, table } from "../../ui/data.js";
import { html } from "../../ui/dom.js";
import { number, percent, signed } from "../../ui/i18n.js";
import { text as tableText } from "../text.js";
import { text } from "./text.js";

/** @import { Hint, HintOption, Mark } from "../../../pkg/draw_poker.js" */

/** @param {HintOption} option */
export function nameOf({ type, amount, all_in }) {
  const { buttons, notes } = tableText();
  if (type === "draw") return buttons.draw(amount);
  return all_in ? buttons.allIn(amount) : notes[type](amount);
}

/** @type {(mark: Mark, words?: string) => HTMLElement} */
export const badge = (mark, words = text().marks[mark]) =>
  html("span", { class: "mark", "data-mark": mark }, words);

/** Sampling cannot show that something is certain. @param {number} share */
function roughly(share) {
  if (share > 0.99) return text().over(percent(0.99, 0));
  return share < 0.01 ? text().under(percent(0.01, 0)) : percent(share, 0);
}

/** @type {(option: HintOption, hint: Hint) => (Node | false)[]} */
function row(option, { cards }) {
  const { type, discards, value, margin, mark } = option;
  const thrown = type === "draw" && miniCards(cards, (code) => discards.includes(code));
  if (thrown && discards.length > 0) thrown.ariaLabel = text().throwing(discards);
  return [
    html("span", { class: "choice" }, nameOf(option), thrown),
    html("span", {}, signed(value), margin > 0 && html("small", {}, ` ±${number(margin)}`)),
    mark !== "mistake" && badge(mark),
  ];
}

/**
 * @param {Hint} hint
 * @param {number} [taken] The option that the player took.
 */
export function showAdvice(hint, taken) {
  const { equity, price, why, options } = hint;
  const rows = options.map((option) => row(option, hint));
  const worths = table([text().option, text().worth, ""], rows);
  if (taken !== undefined) worths.tBodies[0].rows[taken].ariaCurrent = "true";
  /** @type {[string, string][]} */
  const facts = [[text().share, roughly(equity)]];
  if (price) facts.push([text().price(price[0]), percent(price[1], 0)]);
  return [
    html("p", {}, html("strong", {}, text().suggests(nameOf(options[0]))), " ", text().why[why]),
    figures(...facts),
    worths,
    html("small", {}, text().caveat),
  ];
}

export const thinking = () => html("p", { class: "muted" }, text().thinking);
export const failure = () => html("p", { role: "alert" }, text().failed);
