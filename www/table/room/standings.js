// Who is up and who is down in one game.

import { table } from "../../ui/data.js";
import { language, number, signed } from "../../ui/i18n.js";
import { namedFace, playerOf } from "../players.js";
import { text as tableText } from "../text.js";
import { describeGame } from "./settings.js";
import { text } from "./text.js";

/** @import { RoomSettings, RoomView, RoomStanding } from "../../../pkg/draw_poker.js" */

/** @typedef {Omit<RoomStanding, "rebuys">} Row */

/** @type {(view: RoomView) => Row[]} */
export const standingsIn = ({ members }) =>
  members.flatMap(({ position, name, face, ...figures }) =>
    position === null ? [] : { ...figures, position, player: { name, face } },
  );

/** @type {(rows: Row[], you: number | undefined, isByPlace: boolean) => HTMLElement} */
export function standingsTable(rows, you, isByPlace) {
  const element = isByPlace ? placesTable(rows) : chipsTable(rows);
  element.classList.add("standings");
  element.tBodies[0].rows[rows.findIndex(({ id }) => id === you)]?.setAttribute(
    "aria-current",
    "true",
  );
  return element;
}

/** A finished tournament's chips are all the winner's. @param {Row[]} rows */
function placesTable(rows) {
  const cells = rows.map(({ player, bought_in, position }) => [
    namedFace(playerOf(player)),
    number(bought_in),
    tableText().place(position),
  ]);
  return table([text().player, text().boughtIn, text().place], cells);
}

/** @param {Row[]} rows */
function chipsTable(rows) {
  const cells = rows.map(({ player, bought_in, stack, net }) => [
    namedFace(playerOf(player)),
    number(bought_in),
    number(stack),
    signed(net),
  ]);
  /** @param {"bought_in" | "stack" | "net"} column */
  const total = (column) => rows.reduce((sum, row) => sum + row[column], 0);
  const totals = [
    text().total,
    number(total("bought_in")),
    number(total("stack")),
    signed(total("net")),
  ];
  const headings = [text().player, text().boughtIn, text().chips, tableText().net];
  const element = table(headings, [...cells, totals]);
  element.classList.add("with-totals");
  return element;
}

/** @param {Row[]} rows */
export const leadersOf = (rows) =>
  rows.filter(({ position }) => position === 1).map(({ player }) => playerOf(player));

/** @param {Row[]} rows */
export function verdictOn(rows) {
  const leaders = leadersOf(rows).map(({ name }) => name);
  return leaders.length === rows.length ? text().level : text().winners(leaders);
}

/** @param {number} time */
export const dayOf = (time) =>
  new Date(time).toLocaleDateString(language(), { dateStyle: "medium" });

/** @type {(game: { began: number, settings: RoomSettings, standings: Row[] }) => string} */
export function asText({ began, settings, standings }) {
  const lines = standings.map(({ position, player, net }) => {
    const chips = settings.tournament ? "" : ` ${signed(net)}`;
    return `${tableText().place(position)} ${playerOf(player).name}${chips}`;
  });
  return [dayOf(began), describeGame(settings), ...lines].join("\n");
}
