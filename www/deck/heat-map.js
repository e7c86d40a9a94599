// How often each card landed in each place, as a picture.

import { html } from "../ui/dom.js";
import { number } from "../ui/i18n.js";
import { text } from "./text.js";

const SIZE = 52;
/** Blue to orange, which every common kind of colour vision tells apart. deck.css repeats them. */
const [RARE, FAIR, COMMON] = [
  [33, 102, 172],
  [244, 241, 232],
  [196, 78, 12],
];
/** The colours run out this far either side of fair. */
const REACH = 0.4;

export function heatMap() {
  const size = { width: SIZE, height: SIZE };
  const canvas = html("canvas", { ...size, role: "img", "aria-label": text().map });
  const marks = [1 - REACH, 1, 1 + REACH].map((ratio, index) =>
    html("span", {}, text().legend[index](number(ratio))),
  );
  const element = html(
    "figure",
    { class: "heat-map" },
    html("span", { class: "across" }, text().across),
    html("span", { class: "down" }, text().down),
    canvas,
    html("figcaption", {}, ...marks),
  );

  /** @param {number[]} ratios A row of places for each card. */
  const draw = (ratios) => {
    const image = new ImageData(SIZE, SIZE);
    for (const [cell, ratio] of ratios.entries()) {
      const far = ratio < 1 ? RARE : COMMON;
      const share = Math.min(Math.abs(ratio - 1) / REACH, 1);
      image.data.set([...FAIR.map((near, i) => near + (far[i] - near) * share), 255], cell * 4);
    }
    canvas.getContext("2d")?.putImageData(image, 0, 0);
  };
  return { element, draw };
}
