// Links that open something on one of the screens.

import { button, icon } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { explain } from "./errors.js";
import { field } from "./field.js";
import { announce, showNotice } from "./notices.js";
import { text } from "./text.js";

const CONFIRMATION_MS = 2000;

/** @param {() => string} fragment Gives the link's part after `#`. */
export function copyLinkButton(fragment) {
  const label = html("span", {}, text().copyLink);
  const copy = async () => {
    const url = new URL(`#${fragment()}`, location.href).href;
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      // The clipboard can be refused, and is absent on plain http.
      const input = html("input", { readonly: true, autofocus: true, value: url });
      openDialog(text().copyLink, field({ label: text().copyByHand }, input).element);
      input.select();
      return;
    }
    label.textContent = text().linkCopied;
    announce(text().linkCopied);
    setTimeout(() => label.replaceChildren(text().copyLink), CONFIRMATION_MS);
  };
  return button("quiet", copy, icon("link"), label);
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
