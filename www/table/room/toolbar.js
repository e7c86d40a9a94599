// Above a room's table: the way to its people, the blinds, the standings and the rules.

import { button, icon, iconButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, html } from "../../ui/dom.js";
import { describeStakes, openRules } from "../rules.js";
import { text as tableText } from "../text.js";
import { historyButton } from "./history.js";
import { present } from "./members.js";
import { openRoomPanel } from "./panel.js";
import { standingsTable } from "./standings.js";
import { text } from "./text.js";

/** @import { RoomView } from "../../../pkg/draw_poker.js" */
/** @import { Place } from "./screen.js" */
/** @import { GameView } from "./turn.js" */

/** @param {Place} place */
export function toolbar(place) {
  /** @type {GameView} */
  let view;
  /** @type {((view: RoomView) => void) | undefined} */
  let showPanel;
  const openPanel = () => {
    showPanel = openRoomPanel(place, view);
  };
  const openStandings = () =>
    openDialog(text().standings, standingsTable(view), historyButton(place.hands));
  const [stakes, label] = [html("p", { class: "stakes" }), html("span")];
  const more = [
    iconButton("chart", text().standings, openStandings),
    iconButton("help", tableText().howToPlay, () =>
      openRules(view.settings, view.game.table, text().clockRule),
    ),
  ];
  const parts = [stakes, button("quiet", openPanel, icon("down"), label), html("div", {}, ...more)];
  return {
    element: html("div", { class: "toolbar" }, ...parts),
    /** @param {GameView} next */
    show(next) {
      view = next;
      const people = present(view).filter(({ computer }) => !computer);
      const entrants = view.members.filter(({ hands }) => hands > 0);
      fill(label, html("strong", {}, text().room), " ", text().here(people.length));
      fill(stakes, ...describeStakes(view.game.table, entrants.length));
      showPanel?.(view);
    },
  };
}
