import { html } from "../ui/dom.js";

/**
 * Adds a style sheet unless it is there already. A release has them all in one, and skips this.
 * @param {string} href
 * @returns {Promise<unknown> | undefined}
 */
export function loadStyle(href) {
  if (document.querySelector(`link[href="${href}"]`)) return undefined;
  return new Promise((onload, onerror) => {
    document.head.append(html("link", { rel: "stylesheet", href, onload, onerror }));
  });
}
