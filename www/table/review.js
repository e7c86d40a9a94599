// The last finished hand, with all cards up.

import { miniCards } from "../cards/face.js";
import { rankName } from "../cards/names.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { describeEvent, describePots } from "./commentary.js";
import { face } from "./felt/faces.js";
import { namesAt } from "./players.js";
import { text } from "./text.js";

/** @import { HandReview, RevealedHand, TableScreenView, TableSeat } from "../../pkg/draw_poker.js" */

/** @type {(seat: TableSeat, hand: RevealedHand) => HTMLElement} */
function reveal({ name, folded, drew }, { dealt, last, rank }) {
  const made = `${rankName(rank).join("")}${folded ? ` · ${text().deeds.fold(0)}` : ""}`;
  const before = miniCards(dealt, (code) => !last.includes(code));
  return html(
    "li",
    {},
    face(name),
    html("p", {}, html("strong", {}, text().names[name]), " ", html("small", {}, made)),
    html("div", { class: "row" }, before, ...(drew ? ["→", miniCards(last)] : [])),
  );
}

/** @param {HandReview} review */
export function allCardsUp({ table, hands, phh, file }) {
  const who = namesAt(table);
  const pots = describePots(table, who).map(([outcome, why]) =>
    html("p", {}, html("strong", {}, outcome), " ", why),
  );
  const seats = hands.map((hand, seat) => hand && reveal(table.seats[seat], hand));
  const events = table.actions.map((event) => html("li", {}, describeEvent(event, who)));
  return [
    ...pots,
    html("ul", { class: "reveal" }, ...seats),
    html("ol", { class: "events" }, ...events),
    button("outline", () => download(file, phh), text().savePhh),
  ];
}

/** @param {TableScreenView} view */
export function openReview({ review }) {
  if (review) openDialog(text().allCardsUp(review.table.hand), ...allCardsUp(review));
}
