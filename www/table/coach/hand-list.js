// The kept hands, in the order that the player picks.

import { miniCards } from "../../cards/face.js";
import { button, select } from "../../ui/controls.js";
import { table } from "../../ui/data.js";
import { fill, html } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { number, signed } from "../../ui/i18n.js";
import { nameOfGame } from "../kind-choices.js";
import { text as tableText } from "../text.js";
import { openPlayed } from "./played.js";
import { kept } from "./store.js";
import { text } from "./text.js";

/** @import { HandOrder, Kind, PastHand } from "../../../pkg/draw_poker.js" */

const PAGE = 10;

/** @param {PastHand} hand */
function row({ played, number: hand, cards, gain, cost }) {
  const label = html("span", {}, tableText().handNumber(hand));
  return [
    button("quiet", () => openPlayed(played), label, miniCards(cards)),
    signed(gain),
    cost === null ? "–" : number(cost, { maximumFractionDigits: 1 }),
  ];
}

/** @param {Kind} kind */
export function handList(kind) {
  let shown = PAGE;
  const rows = html("div", { class: "hand-list" });
  const orders = Object.entries(text().orders).map(([value, label]) => ({ value, label }));
  const order = select(orders, "latest");
  const refresh = () => {
    const { hands } = kept.past(kind, /** @type {HandOrder} */ (order.value));
    const { columns } = text();
    fill(rows, table([columns.hand, columns.chips, columns.cost], hands.slice(0, shown).map(row)));
    more.hidden = hands.length <= shown;
  };
  const showMore = () => {
    const first = shown;
    shown += 4 * PAGE;
    refresh();
    rows.querySelectorAll("button")[first]?.focus();
  };
  const more = button("outline", showMore, text().more);
  order.ariaLabel = text().order;
  order.addEventListener("change", refresh);

  const { limit, tournament, opponents, level } = kind;
  const game = [nameOfGame(kind), limit === "none" ? "no" : limit, "limit", opponents, level];
  const file = `draw-poker-${game.join("-")}-${tournament ? "tournament" : "cash"}.phhs`;
  const element = html(
    "div",
    { class: "stack" },
    html("div", { class: "list-head" }, html("h3", {}, text().pastHands), order),
    rows,
    more,
    button("outline", () => download(file, kept.histories(kind)), text().saveAll),
  );
  return { element, refresh };
}
