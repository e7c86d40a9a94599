// Above the table: the kind of game, the blinds, and the way to results and rules.

import { names } from "../cards/names.js";
import { button, icon, iconButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, html } from "../ui/dom.js";
import { openGamePanel } from "./game-panel.js";
import { openResults } from "./results.js";
import { text } from "./text.js";

/** @import { Kind, TableScreenView, TableView } from "../../pkg/draw_poker.js" */

/** @param {() => TableScreenView} seen */
export function toolbar(seen) {
  const game = html("span");
  const change = button("quiet", () => openGamePanel(seen()), icon("down"), game);
  const stakes = html("p", { class: "stakes" });
  const more = html(
    "div",
    {},
    iconButton("chart", text().results, () => openResults(seen())),
    iconButton("help", text().howToPlay, () => openRules(seen().kind)),
  );
  return {
    element: html("div", { class: "toolbar" }, stakes, change, more),
    /** @type {(kind: Kind, table: TableView) => void} */
    show({ limit, tournament }, table) {
      fill(
        game,
        html("span", { class: "visually-hidden" }, text().changeGame, " "),
        html("strong", {}, text().limits[limit]),
        " ",
        text().formats[tournament ? "tournament" : "cash"],
      );
      fill(stakes, ...describeStakes(table).map((part) => html("span", {}, part)));
    },
  };
}

/** @param {TableView} table */
function describeStakes({ hand, big_blind, hands_until_rise, next_big_blind, seats, seats_left }) {
  const blinds = text().blinds(big_blind / 2, big_blind);
  if (!hands_until_rise || !next_big_blind) return [text().handNumber(hand), blinds];
  return [
    blinds,
    text().rise(next_big_blind / 2, next_big_blind, hands_until_rise),
    text().left(seats_left, seats.length),
  ];
}

/** @param {Kind} kind */
function openRules({ limit, tournament }) {
  const { rules } = text();
  const lines = [
    ...rules.opening,
    rules[limit],
    ...rules.closing,
    tournament ? rules.tournament : rules.cash,
  ];
  openDialog(
    text().howToPlay,
    html("ol", { class: "table-rules" }, ...lines.map((line) => html("li", {}, line))),
    html("small", {}, rules.order),
    html("small", {}, names().aceRule.standard),
  );
}
