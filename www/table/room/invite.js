// The link that brings friends in, as text and as a QR code.

import { engine } from "../../full-engine.js";
import { field } from "../../shell/field.js";
import { announce } from "../../shell/notices.js";
import { text as shell } from "../../shell/text.js";
import { button, icon } from "../../ui/controls.js";
import { html, svg } from "../../ui/dom.js";
import { askServer } from "./connection.js";
import { text } from "./text.js";

/** The white border that a scanner needs, in squares. */
const QUIET_ZONE = 4;

/** @param {string} link */
function qrCode(link) {
  const rows = engine.InternalFriends.qr_rows(link);
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ 0: { length }, index }) => `M${index} ${y + 0.5}h${length}`),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const attributes = { class: "qr", role: "img", "aria-label": text().qr, viewBox };
  return svg("svg", attributes, svg("path", { d: runs.join("") }));
}

/** @param {string} id */
export async function invitation(id) {
  const { address = location.href } = (await askServer()) ?? {};
  const link = new URL(`#room/${id}`, address);
  const isPrivate = /^(localhost|127\.[\d.]+|\[::1\])$/.test(link.hostname);
  const input = html("input", { readonly: true, value: link.href });
  input.addEventListener("focus", () => input.select());
  const label = html("span", {}, shell().link.copy);
  const copy = () => {
    input.select();
    // The clipboard's own API is absent on plain http, where most rooms are.
    if (!document.execCommand("copy")) return;
    label.textContent = shell().link.copied;
    announce(shell().link.copied);
  };
  return html(
    "div",
    { class: "invitation" },
    qrCode(link.href),
    field({ label: text().inviteLink }, input).element,
    button("outline", copy, icon("link"), label),
    html("small", { class: isPrivate && "problem" }, isPrivate ? text().onlyHere : text().scan),
  );
}
