import { html } from "../ui/dom.js";
import { addressOf } from "./style-address.js";

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/**
 * Adds a style sheet unless it is there already.
 * @param {string} sheet
 */
export function loadStyle(sheet) {
  const href = addressOf(sheet);
  if (href && !loading.has(href)) {
    const loaded = new Promise((onload, onerror) => {
      document.head.append(html("link", { rel: "stylesheet", href, onload, onerror }));
    });
    loading.set(href, loaded);
  }
  return href && loading.get(href);
}
