// What the host chooses.

import { text as games } from "../games/text.js";
import { kindChoices, nameOfGame, segments } from "../kind-choices.js";
import { text as table } from "../text.js";
import { text } from "./text.js";

/** @import { RoomSettings } from "../../../pkg/draw_poker.js" */

/** @typedef {(change: Partial<RoomSettings>) => unknown} OnChange */

/** @type {RoomSettings} */
export const USUAL = {
  variant: "five-card-draw",
  mixed: false,
  antes: false,
  limit: "fixed",
  tournament: false,
  level: "casual",
  clock: 30,
};

/** @type {(settings: RoomSettings, onChange: OnChange) => HTMLElement} */
export function clockChoice({ clock }, onChange) {
  /** @type {Record<string, string>} */
  const labels = Object.fromEntries([30, 60, 180].map((time) => [time, text().seconds(time)]));
  labels.off = text().off;
  return segments(text().clock, labels, String(clock ?? "off"), (chosen) =>
    onChange({ clock: Number(chosen) || null }),
  );
}

/** @type {(settings: RoomSettings, onChange: OnChange) => HTMLElement[]} */
export const allChoices = (settings, onChange) => [
  ...kindChoices(settings, onChange),
  clockChoice(settings, onChange),
  segments(text().computers, table().levels, settings.level, (level) => onChange({ level })),
];

/** @param {RoomSettings} settings */
export function describeSettings(settings) {
  const { limit, mixed, antes, tournament, clock } = settings;
  const parts = [
    games().names[nameOfGame(settings)],
    !mixed && table().limits[limit],
    antes && table().legends.antes,
    table().formats[tournament ? "tournament" : "cash"],
    text().turn(clock),
  ];
  return parts.filter(Boolean).join(" · ");
}
