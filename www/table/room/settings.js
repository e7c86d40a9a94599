// What the host chooses.

import { kindChoices, segments } from "../kind-choices.js";
import { text as table } from "../text.js";
import { text } from "./text.js";

/** @import { RoomSettings } from "../../../pkg/draw_poker.js" */

/** @typedef {(change: Partial<RoomSettings>) => unknown} OnChange */

/** @type {RoomSettings} */
export const USUAL = { limit: "fixed", tournament: false, level: "casual", clock: 30 };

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
export function describeSettings({ limit, tournament, clock }) {
  const { limits, formats } = table();
  return [limits[limit], formats[tournament ? "tournament" : "cash"], text().turn(clock)].join(
    " · ",
  );
}
