// Telling the player things: aloud through the status region, or in a banner as well.

import { iconButton } from "../ui/controls.js";
import { byId, html } from "../ui/dom.js";
import { text } from "../ui/text.js";

/** @param {string} message */
export function announce(message) {
  byId("status").replaceChildren(message);
}

/**
 * @param {string} message
 * @param {HTMLElement} [action]
 */
export function showNotice(message, action) {
  const notices = byId("notices");
  if (notices.textContent?.includes(message)) return;
  const close = iconButton("close", text().close, () => notice.remove());
  const notice = html(
    "div",
    { class: "notice" },
    html("div", { class: "row" }, html("p", {}, message), action),
    close,
  );
  notices.append(notice);
  announce(message);
}

export function clearNotices() {
  byId("notices").replaceChildren();
}
