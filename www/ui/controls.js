// Buttons and choices. Each is a native control, so keyboards and screen readers know it.

import { fill, html, svg, uniqueId } from "./dom.js";

/** @import { Child } from "./dom.js" */

const ICONS = {
  calendar: "M4 6h16v14H4zM4 10h16M8 3v5M16 3v5",
  bulb: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  cap: "M2 9l10-5 10 5-10 5zM6 11v5q6 5 12 0v-5M22 9v6",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  chat: "M4 5h16v11H10l-5 4v-4H4z",
  close: "M6 6l12 12M18 6 6 18",
  down: "M7 10l5 5 5-5",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  help: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7M12 16.5v.1",
  left: "M14 7l-5 5 5 5",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  minus: "M6 12h12",
  people:
    "M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2 20q0-6 7-6t7 6M16 4.7a3.5 3.5 0 0 1 0 6.6M18.5 14.5q3.5 1.5 3.5 5.5",
  plus: "M6 12h12M12 6v12",
  right: "M10 7l5 5-5 5",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  sliders:
    "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  star: "M12 3l2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.1-5.6 3.1 1.2-6.4L3 9.7l6.2-.8z",
  tick: "M5 13l4.5 4.5L19 7",
  up: "M7 14l5-5 5 5",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const drawing = svg("path", { d: ICONS[name] });
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, drawing);
}

/**
 * @param {"solid" | "outline" | "quiet"} look
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Child[]} label
 */
export function button(look, onclick, ...label) {
  return html("button", { type: "button", class: `button ${look}`, onclick }, ...label);
}

/**
 * The one button that moves a game on.
 * @param {() => unknown} onclick
 */
export function mainButton(onclick) {
  return html("button", { type: "button", class: "button solid main-button", onclick });
}

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  const attributes = { type: "button", class: "button quiet", "aria-label": label, title: label };
  return html("button", { ...attributes, onclick }, icon(name));
}

/**
 * @param {HTMLInputElement} input
 * @param {string} label
 * @param {string} [hint]
 */
function option(input, label, hint) {
  const words = html("span", {}, label, hint && html("small", {}, hint));
  return html("label", { class: "option" }, input, words);
}

/**
 * An on/off switch.
 * @param {{ label: string, hint?: string, checked?: boolean }} about
 * @param {(checked: boolean) => unknown} onChange
 */
export function toggle({ label, hint, checked }, onChange) {
  const input = html("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return { element: option(input, label, hint), input };
}

/**
 * Radio buttons, as a list or as one segmented row.
 * @template {string | number} Value
 * @param {{ legend: string, look: "list" | "segments" }} about
 * @param {{ value: Value, label: string, hint?: string }[]} options
 * @param {(value: Value) => unknown} onChange
 */
export function choice({ legend, look }, options, onChange) {
  const name = uniqueId();
  const inputs = options.map(({ value }) =>
    html("input", { type: "radio", name, value, onchange: () => onChange(value) }),
  );
  const rows = options.map(({ label, hint }, index) => option(inputs[index], label, hint));
  return {
    element: html(
      "fieldset",
      {},
      html("legend", {}, legend),
      html("div", { class: look }, ...rows),
    ),
    /** @param {Value} chosen */
    show(chosen) {
      for (const input of inputs) input.checked = input.value === String(chosen);
    },
  };
}

/**
 * @param {{ value: string, label: string }[]} options
 * @param {string} chosen
 */
export const select = (options, chosen) => offer(html("select"), options, chosen);

/**
 * Gives a select other options.
 * @param {HTMLSelectElement} element
 * @param {{ value: string, label: string }[]} options
 * @param {string} chosen
 */
export function offer(element, options, chosen) {
  const items = options.map(({ value, label }) =>
    html("option", { value, selected: value === chosen }, label),
  );
  return fill(element, ...items);
}
