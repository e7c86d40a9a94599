// Links that open something on one of the screens.

import { button, icon } from "../ui/controls.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { explain } from "./errors.js";
import { field, VERBATIM } from "./field.js";
import { announce, showNotice } from "./notices.js";
import { SCREENS } from "./router.js";
import { text } from "./text.js";

const CONFIRMATION_MS = 2000;

/** A file's address is of no use to anyone else, so from one the game shares codes. */
export const hasAddress = location.protocol.startsWith("http");

/** @param {string} fragment A link's part after `#`. */
const linkOrCode = (fragment) =>
  hasAddress
    ? new URL(`#${fragment}`, location.href).href
    : text().codeMessage(`draw-poker#${fragment}`);

/**
 * Copies a text, and has a button's label say so for a moment.
 * @param {string} shared
 * @param {HTMLElement} label
 * @param {{ copy: string, copied: string }} words
 */
async function copy(shared, label, words) {
  try {
    await navigator.clipboard.writeText(shared);
  } catch {
    // The clipboard can be refused, and is absent on plain http.
    const input = html("textarea", { readonly: true, autofocus: true, rows: 5 }, shared);
    openDialog(words.copy, field({ label: text().copyByHand }, input).element);
    input.select();
    return;
  }
  label.textContent = words.copied;
  announce(words.copied);
  setTimeout(() => label.replaceChildren(words.copy), CONFIRMATION_MS);
}

/** @param {() => string} fragment Gives the link's part after `#`. */
export function copyLinkButton(fragment) {
  const words = hasAddress ? text().link : text().code;
  const label = html("span", {}, words.copy);
  return button("quiet", () => copy(linkOrCode(fragment()), label, words), icon("link"), label);
}

/**
 * Sends a message and any link through the device's share sheet, or else copies them.
 * @param {string} message
 * @param {string} [fragment]
 */
export function shareButton(message, fragment) {
  const label = html("span", {}, text().share.copy);
  const share = async () => {
    // As one text, since some apps drop the text of a share that has a `url`.
    const shared = fragment ? `${message}\n${linkOrCode(fragment)}` : message;
    try {
      await navigator.share({ text: shared });
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      if (!cancelled) await copy(shared, label, text().share);
    }
  };
  return button("solid", share, icon("share"), label);
}

/** Opens a code, or a link to any copy of the game, from anywhere in what is pasted. */
export function askForLink() {
  const input = html("input", { ...VERBATIM, autofocus: true, enterkeyhint: "go" });
  const pasted = field({ label: text().pasteLink }, input);
  const fragment = new RegExp(`#(${Object.keys(SCREENS).join("|")})\\b[!-~]*`);
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const found = fragment.exec(input.value);
    if (!found) return pasted.complain(text().noLink);
    closeDialogs();
    location.hash = found[0];
  };
  const submit = html("button", { class: "button solid" }, text().open);
  openDialog(text().openLink, html("form", { class: "stack", onsubmit }, pasted.element, submit));
}

/**
 * Opens the link that a screen was reached by, if any, or says what is wrong with it.
 * @param {string | undefined} query
 * @param {(query: string) => unknown} open
 */
export function followLink(query, open) {
  try {
    if (query !== undefined) open(query);
  } catch (error) {
    showNotice(text().badLink(explain(error)));
  }
}
