// What the screens under Learn share.

import { text as shell } from "../shell/text.js";
import { icon } from "../ui/controls.js";
import { html } from "../ui/dom.js";

/** @import { Child } from "../ui/dom.js" */

/** @type {(look: string, fragment: string, ...label: Child[]) => HTMLElement} */
export const linkButton = (look, fragment, ...label) =>
  html("a", { class: `button ${look}`, href: `#${fragment}` }, ...label);

/** @param {"learn" | "circuit"} screen */
export const backTo = (screen) =>
  linkButton("quiet back", screen, icon("left"), html("span", {}, shell().screens[screen]));

/** @type {(title: string, ...more: Child[]) => HTMLElement} */
export const pageHead = (title, ...more) =>
  html("header", { class: "page-head wide" }, backTo("learn"), html("h2", {}, title), ...more);

/** The bar above a table. @type {(...parts: Child[]) => HTMLElement} */
export const tableBar = (...parts) => html("div", { class: "table-bar" }, ...parts);

/** The cards that the player has marked for a draw, where no record keeps them. */
export class Marks {
  /** @type {number[]} */
  positions = [];

  /** @param {number} position */
  toggle = (position) => {
    const others = this.positions.filter((other) => other !== position);
    this.positions = others.length < this.positions.length ? others : [...others, position].sort();
    return this.positions;
  };

  clear() {
    this.positions = [];
  }
}
