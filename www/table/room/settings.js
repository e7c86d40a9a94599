// The house rules, in words.

import { engine } from "../../full-engine.js";
import { text as games } from "../games/text.js";
import { hasManyGames, nameOfGame } from "../kind-choices.js";
import { text as table } from "../text.js";
import { text } from "./text.js";

/** @import { RoomSettings } from "../../../pkg/draw_poker.js" */

/** @type {RoomSettings} */
export const USUAL = {
  variant: "five-card-draw",
  mixed: false,
  dealers_choice: false,
  antes: false,
  limit: "fixed",
  tournament: false,
  level: "casual",
  clock: 30,
};

/** @param {RoomSettings} settings */
export function describeGame(settings) {
  const parts = [
    games().names[nameOfGame(settings)],
    !hasManyGames(settings) && table().limits[settings.limit],
    table().formats[settings.tournament ? "tournament" : "cash"],
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {RoomSettings} settings */
export function describeSettings(settings) {
  const { has_blinds, small_blind, big_blind, ante, stack, rebuys, hands_a_level } =
    engine.InternalFriends.amounts(settings);
  const parts = [
    describeGame(settings),
    has_blinds ? table().blinds(small_blind, big_blind, ante) : table().ante(ante),
    text().stackOf(stack),
    settings.tournament && text().levelOf(hands_a_level),
    rebuys !== null && text().rebuysOf(rebuys),
    text().turn(settings.clock),
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * What "How to play" adds for this room.
 * @param {RoomSettings} settings
 */
export function houseRules(settings) {
  const { rebuys, hands_a_level } = engine.InternalFriends.amounts(settings);
  const { rules } = text();
  return [
    rules.mucking,
    settings.clock === null ? "" : rules.clock,
    settings.tournament ? rules.levels(hands_a_level) : "",
    rules.rebuys(rebuys),
  ];
}
