// Above a room's table: the game and its blinds, and the ways to the room, the chat and the rules.

import { button, icon, iconButton } from "../../ui/controls.js";
import { fill, html } from "../../ui/dom.js";
import { text as games } from "../games/text.js";
import { describeStakes, openRules } from "../rules.js";
import { text as tableText } from "../text.js";
import { openRoomPanel } from "./panel.js";
import { houseRules } from "./settings.js";
import { standingsIn } from "./standings.js";
import { text } from "./text.js";

/** @import { GameView } from "./turn.js" */

/** @param {import("./screen.js").Parts} parts */
export function toolbar(parts) {
  /** @type {GameView} */
  let view;
  const [stakes, label] = [html("p", { class: "stakes" }), html("span")];
  const explain = () => openRules(view.settings, view.game.table, houseRules(view.settings));
  const panel = button("quiet", () => openRoomPanel(parts, view), icon("down"), label);
  const more = html(
    "div",
    {},
    parts.chat.button,
    iconButton("help", tableText().howToPlay, explain),
  );
  return {
    element: html("div", { class: "toolbar" }, stakes, panel, more),
    /** @param {GameView} next */
    show(next) {
      view = next;
      const { table } = view.game;
      fill(label, html("strong", {}, text().room), " ", games().names[table.variant]);
      fill(stakes, ...describeStakes(table, standingsIn(view).length));
    },
  };
}
