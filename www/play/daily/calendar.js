// A month of results, from which any earlier date can be played.

import { iconButton } from "../../ui/controls.js";
import { fill, html } from "../../ui/dom.js";
import { number } from "../../ui/i18n.js";
import { dateName, monthFrom, today } from "./dates.js";
import { daysOfMonth } from "./store.js";
import { text } from "./text.js";

/** A week that starts on a Sunday. */
const WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => `2023-01-0${day}`);

/**
 * @param {string} chosen
 * @param {(date: string) => unknown} onChoose
 */
export function calendar(chosen, onChoose) {
  let month = monthFrom(chosen, 0);
  const title = html("h3", { "aria-live": "polite" });
  const grid = html("div", { class: "days" });
  const earlier = iconButton("left", text().earlier, () => turn(-1));
  const later = iconButton("right", text().later, () => month < monthFrom(today(), 0) && turn(1));
  for (const arrow of [earlier, later]) arrow.toggleAttribute("data-repeatable");

  /** @param {import("../../../pkg/draw_poker.js").CalendarDay} day */
  const dayButton = ({ date, open, begun, counts, score }) => {
    const outcome = score ? text().summary(score) : begun && text().unfinished;
    const attributes = {
      type: "button",
      class: counts ? "counts" : score !== null && "played",
      disabled: !open,
      "aria-current": date === chosen && "date",
      onclick: () => onChoose(date),
    };
    return html(
      "button",
      attributes,
      html("small", { "aria-hidden": "true" }, String(new Date(date).getUTCDate())),
      html("b", { "aria-hidden": "true" }, score ? number(score.points) : begun && "…"),
      html("span", { class: "visually-hidden" }, dateName(date), outcome && `: ${outcome}`),
    );
  };

  /** @param {number} months */
  function turn(months) {
    month = monthFrom(month, months);
    title.textContent = dateName(month, { year: "numeric", month: "long" });
    later.setAttribute("aria-disabled", String(month >= monthFrom(today(), 0)));
    const weekdays = WEEK.map((date) =>
      html("small", { "aria-hidden": "true" }, dateName(date, { weekday: "narrow" })),
    );
    const days = daysOfMonth(month).map(dayButton);
    days[0].style.gridColumn = String(new Date(month).getUTCDay() + 1);
    fill(grid, ...weekdays, ...days);
  }
  turn(0);

  const heading = html("div", { class: "month" }, earlier, title, later);
  return html("div", { class: "calendar" }, heading, grid, html("small", {}, text().calendarHint));
}
