// Our drawings of the players. faces.css gives each its colours.

import { svg } from "../../ui/dom.js";
import { byName } from "../../ui/i18n.js";
import { disc, EYES, PERSON, pair, SHOULDERS } from "./face-parts.js";
import { FRIENDS } from "./friends-faces.js";

/** @import { Drawing } from "./face-parts.js" */

const FACES = byName(
  /** @satisfies {Record<string, Drawing>} */ ({
    ...FRIENDS,
    you: [
      ["coat", SHOULDERS],
      ["coat", disc(32, 29, 15)],
      ["trim", "M32 19Q24 27 24 31A4 4 0 0 0 31 33L29 38H35L33 33A4 4 0 0 0 40 31Q40 27 32 19Z"],
    ],
    steady: [
      ...PERSON,
      EYES,
      ["trim", "M15 25Q13 8 33 9Q52 9 49 25Z"],
      ["coat", "M13 26Q32 18 51 26Q32 28 13 26Z"],
      ["hair", "M22 42Q25 35 32 38Q39 35 42 42Q36 43 32 41Q28 43 22 42Z"],
      ["line", "M29 45H35"],
    ],
    bold: [
      ...PERSON,
      ["hair", "M16 29Q12 15 20 11L19 5 27 8 31 2 36 7 45 4 44 11Q52 16 48 29L44 20Q32 23 20 20Z"],
      ["ink", "M18 27H46V31Q45 36 39 36Q34 36 33 30H31Q30 36 25 36Q19 36 18 31Z"],
      ["white", "M24 40Q33 41 41 38Q39 46 32 46Q26 46 24 40Z"],
      ["trim", "M25 50 32 58 24 60 19 52ZM39 50 32 58 40 60 45 52Z"],
    ],
    careful: [
      ["hair", disc(32, 10, 7)],
      ...PERSON,
      ["hair", "M16 32Q13 11 32 11T48 32Q43 25 32 18Q21 25 16 32Z"],
      ["white", pair(7, 33, 5.5)],
      ["line", `${pair(7, 33, 5.5)}M30.5 33h3M29 44Q32 43 35 44`],
      ["ink", pair(6, 33, 1.7)],
      ["white", pair(8, 53, 2) + pair(4, 56, 2) + disc(32, 57, 2)],
    ],
    curious: [
      ["hair", pair(15, 27, 8) + pair(11, 16, 9) + disc(32, 12, 9) + pair(16, 37, 6)],
      ...PERSON,
      ["hair", pair(10, 17, 6) + disc(32, 15, 6)],
      ["white", pair(6.5, 32, 4.4)],
      ["ink", disc(26.7, 31, 2.3) + disc(39.7, 31, 2.3) + disc(32, 43, 2.4)],
      ["line", "M22 26Q25 24 28 26M35 25Q39 22 42 25"],
      ["trim", pair(16, 39, 2.2)],
    ],
    tricky: [
      ["coat", SHOULDERS],
      ["skin", "M13 6 27 17H37L51 6Q54 22 51 28L56 37 32 54 8 37 13 28Q10 22 13 6Z"],
      ["hair", "M16 12 23 19 16 24ZM48 12 41 19 48 24Z"],
      ["white", "M8 37Q23 31 32 44Q41 31 56 37Q44 53 32 54Q20 53 8 37Z"],
      ["ink", `M19 28Q26 27 28 33Q21 34 19 28Z${disc(32, 44, 2.8)}`],
      ["line", "M36 32Q40 28 45 30M28 49Q36 51 41 45"],
    ],
    solver: [
      ["coat", SHOULDERS],
      ["hair", "M31 7h2v9h-2ZM10 27h44v12H10ZM26 46h12v7H26Z"],
      ["skin", "M22 15H42Q50 15 50 23V41Q50 49 42 49H22Q14 49 14 41V23Q14 15 22 15Z"],
      ["ink", "M24 23H40a6.5 6.5 0 0 1 0 13H24a6.5 6.5 0 0 1 0-13Z"],
      ["trim", pair(7, 29.5, 3) + disc(32, 7, 3)],
      ["line", "M25 41v3M29.7 41v3M34.3 41v3M39 41v3"],
    ],
    sage: [
      ["coat", "M9 66Q8 40 32 40T55 66Z"],
      ["skin", "M11 8 24 14H40L53 8 51 22Q58 50 32 52Q6 50 13 22Z"],
      ["white", pair(9.5, 30, 10)],
      ["trim", `${pair(9, 30, 5.5)}M28 37H36L32 47Z`],
      ["ink", pair(9, 30, 3)],
      ["hair", "M11 17 32 24 53 17 41 27 32 29 23 27Z"],
      ["line", "M22 56l3 3 3-3M36 56l3 3 3-3"],
    ],
    shark: [
      ["hair", "M26 18Q29 5 40 2Q36 10 39 18ZM14 46 2 58 14 58ZM50 46 62 58 50 58Z"],
      ["skin", "M10 66Q7 22 32 12Q57 22 54 66Z"],
      ["white", "M13 66Q10 38 32 32Q54 38 51 66Z"],
      ["coat", "M17 41Q32 37 47 41Q44 55 32 55T17 41Z"],
      [
        "white",
        "M18 40l4 6 3-5 3.5 5 3.5-5 3.5 5 3.5-5 3 5 4-6Q32 36 18 40ZM23 54l3-5 3 4 3-4 3 4 3-4 3 5-9 3Z",
      ],
      ["ink", pair(10, 29, 2.2)],
      ["line", "M19 24 26 27M45 24 38 27"],
    ],
    sphinx: [
      ["trim", "M32 6Q47 6 51 20L58 46 46 52V66H18V52L6 46 13 20Q17 6 32 6Z"],
      [
        "coat",
        "M13 20H51l1 5H12ZM10 30H54l2 5H8ZM7.5 40h49l1 4H6.500ZM18 54H46v4H18ZM20 10H44l3 4H17Z",
      ],
      ["skin", "M19 21Q32 17 45 21V33Q44 49 32 50Q20 49 19 33Z"],
      ["white", "M21 31Q26 26 30 31Q26 34 21 31ZM43 31Q38 26 34 31Q38 34 43 31Z"],
      ["ink", `${pair(6, 30.5, 1.9)}M30 49h4l1 9h-6Z`],
      ["line", "M20 30Q26 26 30 30M44 30Q38 26 34 30M28 43Q32 44.5 36 43M31 38h2"],
    ],
    maestro: [
      [
        "hair",
        "M17 40 6 38 11 32 3 26 11 22 7 13 18 13 20 4 30 9 38 3 43 11 55 10 52 20 61 25 53 30 58 38 47 40Z",
      ],
      ...PERSON,
      ["white", "M24 51 32 66 40 51 32 54Z"],
      ["trim", "M24 51 40 59V51L24 59Z"],
      ["hair", "M16 27Q17 10 33 11Q46 11 48 27Q41 16 30 18Q21 19 16 27Z"],
      EYES,
      ["line", `${disc(38, 32, 4.8)}M43 33Q46 42 44 49M22 27 29 28M27 42Q32 45 37 42`],
    ],
  }),
);

/** @param {string} name A computer player's, or that of a face which a person has picked. */
export function face(name) {
  const attributes = { class: "face", viewBox: "0 0 64 64", "aria-hidden": "true" };
  const paths = (FACES[name] ?? FACES.you).map(([look, d]) => svg("path", { class: look, d }));
  return svg("svg", { ...attributes, "data-face": name }, ...paths);
}
