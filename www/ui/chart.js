// A line chart that fills its width. Labels are HTML, so they keep their size on a phone.

import { html, svg } from "./dom.js";
import { number } from "./i18n.js";

/** @typedef {{ name: string, points: [x: number, y: number][] }} Series */

/**
 * Round values from at or below `low` to at or above `high`.
 * @param {number} low
 * @param {number} high
 */
function ticks(low, high) {
  const rough = Math.max((high - low) / 4, 1);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((multiple) => multiple * unit >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

/**
 * The first series is solid and the second dashed. Both axes include zero, unless the
 * levels are to start `from` something else.
 * @param {{ summary: string, end: number, endLabel: string, from?: number }} about
 *   `summary` is read aloud.
 * @param {Series[]} series
 */
export function lineChart({ summary, end, endLabel, from = 0 }, series) {
  const values = series.flatMap(({ points }) => points.map(([, y]) => y));
  const levels = ticks(Math.min(from, ...values), Math.max(from, ...values)).reverse();
  const span = levels[0] - levels[levels.length - 1];
  const down = (/** @type {number} */ y) => ((levels[0] - y) / span) * 100;
  const grid = levels.map((y) =>
    svg("path", { class: y ? "grid" : "zero", d: `M0 ${down(y)}H100` }),
  );
  const lines = series.map(({ points }, index) => {
    const placed = points.map(([x, y]) => `${(x / Math.max(end, 1)) * 100},${down(y)}`);
    return svg("polyline", { class: `series-${index}`, points: placed.join(" ") });
  });
  const frame = { viewBox: "0 0 100 100", preserveAspectRatio: "none" };
  const keys = series.map(({ name }, index) => html("span", { class: `series-${index}` }, name));
  return html(
    "figure",
    { class: "chart", role: "img", "aria-label": summary },
    html("div", { class: "keys" }, ...keys),
    html("div", { class: "levels" }, ...levels.map((y) => html("span", {}, number(y)))),
    svg("svg", frame, ...grid, ...lines),
    html("div", { class: "ends" }, html("span", {}, "0"), html("span", {}, endLabel)),
  );
}
