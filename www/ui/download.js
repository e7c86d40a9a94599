// Handing the player a file.

import { html } from "./dom.js";

/**
 * @param {string} name
 * @param {string} contents
 */
export function download(name, contents) {
  // Typed as text, some browsers would add .txt to the name.
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
