// Who sits at a table.

import { html } from "../ui/dom.js";
import { face } from "./felt/faces.js";
import { text } from "./text.js";

/** @import { NamedPlayer, TableView } from "../../pkg/draw_poker.js" */
/** @import { Player } from "./felt/seat.js" */

/** The player's seat at a table of computer opponents. */
export const YOU = 0;

/** @param {TableView} table */
export const namesAt = ({ seats }) => seats.map(({ name }) => text().names[name]);

/** @param {string} name The engine's, for the player or a computer opponent. */
export const playerCalled = (name) => ({ name: text().names[name], face: name });

/**
 * Only a computer player's name is looked up: a person's is text, whatever it says.
 * @param {NamedPlayer | null | undefined} named With none, it is an empty seat.
 * @returns {Player}
 */
export function playerOf(named) {
  if (!named) return { name: "", face: "" };
  return named.face ? { name: named.name, face: named.face } : playerCalled(named.name);
}

/** @type {(players: Player[], own: number | undefined) => string[]} */
export const namesOf = (players, own) =>
  players.map(({ name }, seat) => (seat === own ? text().names.you : name));

/** @param {TableView} table */
export const playersAt = ({ seats }) => seats.map(({ name }) => playerCalled(name));

/** @param {Player} player */
export const namedFace = (player) =>
  html("span", { class: "named-face" }, face(player.face), html("bdi", {}, player.name));
