// What the engine knows of the games that have names.

import { tools } from "./store.js";

/** @import { Variant } from "../../pkg/draw_poker.js" */

export const GAMES = tools.games();

/** @param {Variant} id */
export const wildIn = (id) => GAMES.find(({ game }) => game === id)?.wild ?? "none";
