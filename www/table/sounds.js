// What the table's moments sound like.

import { sound } from "../ui/sound.js";

/** @type {Set<string>} Moments that come together, such as a deal to each seat, sound as one. */
const sounded = new Set();

/** @type {(moment: import("./felt/moments.js").Moment, viewer?: number) => void} */
export function soundOf({ type, seat, amount }, viewer) {
  const heard = type === "win" && seat === viewer ? "your-win" : type;
  if (sounded.has(heard)) return;
  sounded.add(heard);
  queueMicrotask(() => sounded.clear());

  if (heard === "your-win") sound.cheer("small", 150);
  else if (heard === "check") sound.tap();
  else if (heard === "fold") sound.cards(1);
  else if (heard === "deal" || heard === "draw" || heard === "show") sound.cards(amount);
  else sound.chips();
}
