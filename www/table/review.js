// The last finished hand, with all cards up.

import { miniCards } from "../cards/face.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { describeEvent, resultLines } from "./commentary.js";
import { face } from "./felt/faces.js";
import { handName } from "./games/hands.js";
import { namesOf, playersAt } from "./players.js";
import { text } from "./text.js";

/** @import { HandReview, Ranking, RevealedHand, TableSeat } from "../../pkg/draw_poker.js" */
/** @import { Player } from "./felt/seat.js" */

/** @type {(player: Player, seat: TableSeat, hand: RevealedHand, ranking: Ranking) => HTMLElement} */
function reveal(player, { folded }, { dealt, last, rank }, ranking) {
  const drew = dealt.some((code) => !last.includes(code));
  const made = `${handName(ranking, rank).join("")}${folded ? ` · ${text().deeds.fold(0)}` : ""}`;
  const before = miniCards(dealt, (code) => !last.includes(code));
  return html(
    "li",
    {},
    face(player.face),
    html("p", {}, html("strong", {}, player.name), " ", html("small", {}, made)),
    html("div", { class: "row" }, before, ...(drew ? ["→", miniCards(last)] : [])),
  );
}

/**
 * @param {HandReview} review
 * @param {Player[]} players By seat.
 */
export function allCardsUp({ table, hands, phh, file }, players = playersAt(table)) {
  const who = namesOf(players, table.seat ?? undefined);
  const seats = hands.map(
    (hand, seat) => hand && reveal(players[seat], table.seats[seat], hand, table.ranking),
  );
  const events = table.actions.map((event) => html("li", {}, describeEvent(event, who)));
  return [
    ...resultLines(table, who),
    html("ul", { class: "reveal" }, ...seats),
    html("ol", { class: "events" }, ...events),
    button("outline", () => download(file, phh), text().savePhh),
  ];
}

/** @param {HandReview | undefined} review */
export function openReview(review) {
  if (review) openDialog(text().allCardsUp(review.table.hand), ...allCardsUp(review));
}
