// The games that have names, and what any pay table is called.

import { names } from "../cards/names.js";
import { tools } from "./store.js";
import { text } from "./text.js";

/** @import { NamedTable, Wild } from "../../pkg/draw_poker.js" */

export const GAMES = tools.games();

/** @param {NamedTable} table */
export function tableName({ name, machine }) {
  return name || ("game" in machine ? text().games[machine.game] : text().ownMachine);
}

/** @param {Wild} wild */
export function houseRule(wild) {
  return [names().aceRule.standard, text().wild[wild]].filter(Boolean).join(" · ");
}
