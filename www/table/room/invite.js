// The links into a room, as text and as a QR code: the one for friends, and a person's own.

import { engine } from "../../full-engine.js";
import { field } from "../../shell/field.js";
import { announce } from "../../shell/notices.js";
import { text as shell } from "../../shell/text.js";
import { button, icon } from "../../ui/controls.js";
import { html, svg } from "../../ui/dom.js";
import { askServer } from "./connection.js";
import { newToken } from "./memory.js";
import { reachOf } from "./reach.js";
import { text } from "./text.js";

/** The white border that a scanner needs, in squares. */
const QUIET_ZONE = 4;

/** @type {(link: string, label: string) => SVGElement} */
function qrCode(link, label) {
  const rows = engine.InternalFriends.qr_rows(link);
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ 0: { length }, index }) => `M${index} ${y + 0.5}h${length}`),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const attributes = { class: "qr", role: "img", "aria-label": label, viewBox };
  return svg("svg", attributes, svg("path", { d: runs.join("") }));
}

/** @type {(fragment: string, words: { link: string, qr: string, use: string }) => Promise<HTMLElement>} */
async function linkCard(fragment, words) {
  const server = await askServer();
  const address = (typeof server === "object" && server.address) || location.href;
  const link = new URL(fragment, address).href;
  const reach = reachOf(link);
  const input = html("input", { readonly: true, value: link });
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
    qrCode(link, words.qr),
    field({ label: words.link }, input).element,
    button("outline", copy, icon("link"), label),
    html("small", {}, words.use),
    reach !== "anywhere" && html("small", { class: "reach" }, text().reach[reach]),
  );
}

/** @param {string} id */
export const invitation = (id) => linkCard(`#room/${id}`, text().invitation);

/** @param {import("./place.js").Place} place */
export async function openSeatLink(place) {
  const pass = newToken();
  place.parting = "moved";
  place.send({ offer_seat: pass });
  place.open(text().moveSeat, [await linkCard(`#room/${place.id}?seat=${pass}`, text().seatLink)]);
}
