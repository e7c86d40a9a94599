// Tables and figures, styled by styles/data.css.

import { html, uniqueId } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * A titled panel.
 * @param {string} title
 * @param {Child[]} content
 */
export function section(title, ...content) {
  const heading = html("h2", { id: uniqueId() }, title);
  const attributes = { class: "panel section stack", "aria-labelledby": heading.id };
  return html("section", attributes, heading, ...content);
}

/**
 * A table in which the first cell of each row is its heading.
 * @param {Child[]} headings
 * @param {Child[][]} rows
 */
export function table(headings, rows) {
  const head = headings.map((cell) => (cell ? html("th", { scope: "col" }, cell) : html("td")));
  const body = rows.map(([first, ...rest]) =>
    html("tr", {}, html("th", { scope: "row" }, first), ...rest.map((c) => html("td", {}, c))),
  );
  const parts = [html("thead", {}, html("tr", {}, ...head)), html("tbody", {}, ...body)];
  return html("table", { class: "data" }, ...parts);
}

/**
 * Headline figures side by side.
 * @param {[label: Child, value: Child][]} pairs
 */
export function figures(...pairs) {
  const items = pairs.map(([label, value]) =>
    html("div", {}, html("dt", {}, label), html("dd", {}, value)),
  );
  return html("dl", { class: "figures" }, ...items);
}

/**
 * A bar for a share that is also given in words.
 * @param {number} share From 0 to 1.
 */
export function bar(share) {
  const element = html("span", { class: share > 0 ? "bar some" : "bar" });
  element.style.setProperty("--share", String(share));
  return element;
}
