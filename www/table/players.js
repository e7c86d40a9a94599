// Who sits at a table of computer opponents.

import { text } from "./text.js";

/** @import { TableView } from "../../pkg/draw_poker.js" */

/** The player's seat. */
export const YOU = 0;

/** @param {TableView} table */
export const namesAt = ({ seats }) => seats.map(({ name }) => text().names[name]);

/** @param {TableView} table */
export const playersAt = ({ seats }) =>
  seats.map(({ name }) => ({ name: text().names[name], face: name }));
