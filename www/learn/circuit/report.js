// How a match went: its stars, the coach's rating, and the rival's leak.

import { explained } from "../../cards/explained.js";
import { icon } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { text } from "./text.js";

/** @import { CircuitView, Report, Stars } from "../../../pkg/draw_poker.js" */

/** @param {Stars} stars */
const eachOf = ({ won, for_play }) => [won, for_play > 0, for_play > 1];

/** @param {boolean} isEarned */
const star = (isEarned) => html("span", { class: isEarned ? "star earned" : "star" }, icon("star"));

/** @param {Stars} stars */
export function starRow(stars) {
  const each = eachOf(stars);
  const label = text().stars(each.filter(Boolean).length, each.length);
  return html("span", { class: "stars", role: "img", "aria-label": label }, ...each.map(star));
}

/** @type {(view: CircuitView, rival: string, report: Report) => HTMLElement[]} */
export function showReport(
  { stars_at, fewest_decisions },
  rival,
  { stars, rating, exploit, chances },
) {
  const goals = [text().winStar, ...stars_at.map(text().playStar)];
  const items = eachOf(stars).map((isEarned, place) =>
    html("li", {}, star(isEarned), goals[place]),
  );
  const leak = exploit
    ? `${text().leaks[rival]} ${text().used(chances.taken, chances.had)}`
    : text().noLeak;
  const label = starRow(stars).ariaLabel ?? "";
  return [
    html("h3", {}, stars.won ? text().won : text().lost),
    html("ul", { class: "goals", "aria-label": label }, ...items),
    html("p", {}, rating === null ? text().tooShort(fewest_decisions) : text().rated(rating)),
    html("p", { class: "second-opinion" }, ...explained(leak)),
  ];
}
