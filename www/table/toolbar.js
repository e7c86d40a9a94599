// Above the table: the kind of game, the blinds, and the way to friends, results and rules.

import { button, icon, iconButton } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { openGamePanel } from "./game-panel.js";
import { text as games } from "./games/text.js";
import { openResults } from "./results.js";
import { describeStakes, openTableRules } from "./rules.js";
import { text } from "./text.js";

/** @import { Kind, TableScreenView, TableView } from "../../pkg/draw_poker.js" */

function friendsButton() {
  const label = html("span", {}, text().friends);
  const entry = button("quiet", () => location.assign("#room"), icon("people"), label);
  entry.classList.add("friends-button");
  return entry;
}

/** @param {() => TableScreenView} seen */
export function toolbar(seen) {
  const game = html("span");
  const change = button("quiet", () => openGamePanel(seen()), icon("down"), game);
  const stakes = html("p", { class: "stakes" });
  const explain = () => openTableRules(seen().kind, shown);
  /** @type {TableView} */
  let shown;
  const more = html(
    "div",
    {},
    friendsButton(),
    iconButton("chart", text().results, () => openResults(seen())),
    iconButton("help", text().howToPlay, explain),
  );
  return {
    element: html("div", { class: "toolbar" }, stakes, change, more),
    /** @type {(kind: Kind, table: TableView) => void} */
    show({ mixed }, table) {
      shown = table;
      const limit = text().limits[table.limit];
      fill(
        game,
        html("span", { class: "visually-hidden" }, text().changeGame, " "),
        html("strong", {}, games().names[table.variant]),
        " ",
        mixed ? games().names.mixed : limit,
      );
      fill(stakes, ...describeStakes(table, table.seats.length));
    },
  };
}
