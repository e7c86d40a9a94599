// Our drawings of the three hands. Each finger is one round-ended stroke.

import { svg } from "../ui/dom.js";

/** @import { Sign } from "../../pkg/draw_poker.js" */

const PALM = "M27 58H75V82Q75 98 64 104V112H38V104Q27 98 27 82Z";
const FOLDED = ["M69 54V66", "M57 50V66", "M45 48V64", "M33 50V64"];
const TUCKED_THUMB = "M27 86Q24 74 32 74L50 77";

/**
 * The fingers behind the palm, then those in front of it.
 * @type {Record<Sign, [string[], string[]]>}
 */
const FINGERS = {
  rock: [[], [...FOLDED, TUCKED_THUMB]],
  scissors: [
    ["M34 62 22 20", "M46 62 51 13"],
    [...FOLDED.slice(0, 2), TUCKED_THUMB],
  ],
  paper: [["M69 64 80 31", "M57 62 63 17", "M45 62V12", "M33 62 27 20", "M33 90 11 63"], []],
};

/**
 * Shapes that share one outline.
 * @param {string[]} fingers
 * @param {string} [palm]
 */
function joined(fingers, palm) {
  return ["outline", "flesh"].flatMap((layer) => [
    svg("path", { class: `${layer} finger`, d: fingers.join("") || undefined }),
    svg("path", { class: `${layer} palm`, d: palm }),
  ]);
}

/** @param {Sign} sign */
export function signDrawing(sign) {
  const [behind, inFront] = FINGERS[sign];
  return svg(
    "svg",
    { class: "sign", viewBox: "-10 0 120 124", "aria-hidden": "true" },
    ...joined(behind, PALM),
    ...inFront.flatMap((finger) => joined([finger])),
    svg("rect", { class: "cuff", x: 33, y: 108, width: 36, height: 14, rx: 3 }),
  );
}
