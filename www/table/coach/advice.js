// The advice on one decision: the reason, each option's worth, the rivals' ranges and the odds.

import { explained } from "../../cards/explained.js";
import { miniCards } from "../../cards/face.js";
import { figures, table } from "../../ui/data.js";
import { html } from "../../ui/dom.js";
import { number, percent, signed } from "../../ui/i18n.js";
import { explanation, nameOf, roughly, secondOpinion } from "./explanation.js";
import { showRanges } from "./ranges.js";
import { text } from "./text.js";

/** @import { Hint, HintOption, Mark } from "../../../pkg/draw_poker.js" */

/** @type {(mark: Mark, words?: string) => HTMLElement} */
export const badge = (mark, words = text().marks[mark]) =>
  html("span", { class: "mark", "data-mark": mark }, words);

/** @type {(option: HintOption, hint: Hint, isTaken: boolean) => (Node | string | false)[]} */
function row(option, { cards, options, pick }, isTaken) {
  const { choice, value, margin, share, mark } = option;
  const { type, discards } = choice;
  const isUsual = share !== null || option === options[pick];
  const thrown = type === "draw" && miniCards(cards, (code) => discards.includes(code));
  if (thrown && discards.length > 0) thrown.ariaLabel = text().throwing(discards);
  return [
    html("span", { class: "choice" }, nameOf(choice), thrown),
    html("span", {}, signed(value), margin > 0 && html("small", {}, ` ±${number(margin)}`)),
    share === null ? "–" : percent(share, 0),
    (isTaken || (mark !== "mistake" && isUsual)) && badge(mark),
  ];
}

/**
 * @param {Hint} hint
 * @param {string[]} who The players' names, by seat.
 * @param {number} [taken] The option that the player took.
 */
export function showAdvice(hint, who, taken) {
  const { equity, price, options, rivals } = hint;
  const rows = options.map((option, place) => row(option, hint, place === taken));
  const worths = table([text().option, text().worth, text().played, ""], rows);
  if (taken !== undefined) worths.tBodies[0].rows[taken].ariaCurrent = "true";
  const label = (/** @type {string} */ words) => html("span", {}, ...explained(words));
  /** @type {[HTMLElement, string][]} */
  const facts = [[label(text().share), roughly(equity)]];
  if (price) facts.push([label(text().price(price[0])), percent(price[1], 0)]);
  return [
    explanation(hint, who),
    secondOpinion(hint, who),
    worths,
    showRanges(rivals, who),
    figures(...facts),
    html("small", {}, text().caveat),
  ];
}

export const thinking = () => html("p", { class: "muted" }, text().thinking);
export const failure = () => html("p", { role: "alert" }, text().failed);
