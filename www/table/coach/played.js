// Going through a hand of the Table's own, with the coach if it is on.

import { judge } from "./keeping.js";
import { coach } from "./store.js";
import { openWalkthrough } from "./walkthrough.js";

/** @param {import("../../../pkg/draw_poker.js").PlayedHand} played */
export const openPlayed = (played) =>
  openWalkthrough({ played }, undefined, coach.view.on ? () => judge(played) : undefined);
