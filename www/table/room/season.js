// The season's table, across a room's games.

import { shareButton } from "../../shell/share.js";
import { button, select } from "../../ui/controls.js";
import { table } from "../../ui/data.js";
import { confirmFirst } from "../../ui/dialog.js";
import { html } from "../../ui/dom.js";
import { number, signed } from "../../ui/i18n.js";
import { namedFace, playerOf } from "../players.js";
import { text as tableText } from "../text.js";
import { memberOf } from "./members.js";
import { text } from "./text.js";

/** @import { RoomView, SeasonRow } from "../../../pkg/draw_poker.js" */
/** @import { Place } from "./place.js" */

/** @type {(rows: SeasonRow[], you: number) => HTMLElement[]} */
export function seasonTable(rows, you) {
  const played = rows.filter(({ tally }) => tally.games > 0);
  if (played.length === 0) return [html("p", { class: "muted" }, text().noSeason)];
  const { columns } = text();
  const cells = played.map(({ player, tally: { games, wins, points, net } }) => [
    namedFace(playerOf(player)),
    ...[games, wins, points].map((count) => number(count)),
    signed(net),
  ]);
  const element = table(
    [text().player, columns.games, columns.wins, columns.points, tableText().net],
    cells,
  );
  element.classList.add("season");
  element.tBodies[0].rows[played.findIndex(({ id }) => id === you)]?.setAttribute(
    "aria-current",
    "true",
  );
  const lines = played.map(({ player, tally }) =>
    text().seasonLine(player.name, tally, signed(tally.net)),
  );
  const share = shareButton([text().season, ...lines].join("\n"));
  share.classList.replace("solid", "outline");
  return [element, html("small", {}, text().aboutSeason), share];
}

/**
 * For the host to let someone back in, who has lost the browser that knew their seat.
 * @type {(place: Place, view: RoomView, rows: SeasonRow[]) => HTMLElement | false}
 */
export function lostSeats(place, view, rows) {
  const absent = rows.filter(({ id }) => !memberOf(view, id)?.online);
  if (!view.may.includes("manage") || absent.length === 0) return false;
  const options = absent.map(({ id, player }) => ({ value: String(id), label: player.name }));
  const picker = select(options, "");
  picker.ariaLabel = text().player;
  const done = html("p", { class: "effect", role: "status" });
  const ask = () => {
    const { id, player } = absent[picker.selectedIndex];
    confirmFirst(text().release, text().releaseWarning(player.name), () => {
      place.send({ host: { release: { member: id } } });
      done.textContent = text().released(player.name);
    });
  };
  const parts = [
    html("small", {}, text().aboutRelease),
    picker,
    button("outline", ask, text().release),
    done,
  ];
  const title = html("summary", {}, text().lostSeat);
  return html("details", { class: "fold panel" }, title, html("div", { class: "stack" }, ...parts));
}
