// Who sits at a table.

import { html } from "../ui/dom.js";
import { face } from "./felt/faces.js";
import { text } from "./text.js";

/** @import { TableView } from "../../pkg/draw_poker.js" */

/** The player's seat at a table of computer opponents. */
export const YOU = 0;

/** @param {TableView} table */
export const namesAt = ({ seats }) => seats.map(({ name }) => text().names[name]);

/** @param {string} name The engine's, for the player or a computer opponent. */
export const playerCalled = (name) => ({ name: text().names[name], face: name });

/** @param {TableView} table */
export const playersAt = ({ seats }) => seats.map(({ name }) => playerCalled(name));

/** @param {import("./felt/seat.js").Player} player */
export const namedFace = (player) =>
  html("span", { class: "named-face" }, face(player.face), html("bdi", {}, player.name));
