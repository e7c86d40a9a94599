// The card backs and felts that stars unlock.

import { cardFace } from "../../cards/face.js";
import { prefer, watchPreferences } from "../../shell/preferences.js";
import { icon } from "../../ui/controls.js";
import { section } from "../../ui/data.js";
import { html } from "../../ui/dom.js";
import { number } from "../../ui/i18n.js";
import { text } from "./text.js";

/** @type {(view: import("../../../pkg/draw_poker.js").CircuitView, signal: AbortSignal) => HTMLElement} */
export function looks({ stars, backs, cloths }, signal) {
  /** @type {(part: "back" | "cloth", look: string, name: string, needed: number) => HTMLElement} */
  const swatch = (part, look, name, needed) => {
    const isLocked = stars < needed;
    const label = isLocked ? text().takes(name, needed) : name;
    const onclick = () => prefer({ [part]: look });
    const attributes = {
      type: "button",
      [`data-${part}`]: look,
      "aria-label": label,
      title: label,
    };
    const element = html(
      "button",
      { ...attributes, disabled: isLocked, onclick },
      part === "back" && cardFace(null),
      isLocked && html("small", {}, icon("star"), number(needed)),
    );
    watchPreferences(
      (chosen) => element.setAttribute("aria-pressed", String(chosen[part] === look)),
      signal,
    );
    return element;
  };
  return section(
    text().looks,
    html("small", {}, text().aboutLooks),
    html(
      "div",
      { class: "swatches" },
      ...backs.map(([look, needed]) => swatch("back", look, text().backs[look], needed)),
      ...cloths.map(([look, needed]) => swatch("cloth", look, text().cloths[look], needed)),
    ),
  );
}
