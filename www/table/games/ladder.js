// A game's hands from the best down, each with an example.

import { miniCards } from "../../cards/face.js";
import { term } from "../../cards/term.js";
import { engine } from "../../full-engine.js";
import { html } from "../../ui/dom.js";
import { handName, termFor } from "./hands.js";
import { text } from "./text.js";

/** @param {import("../../../pkg/draw_poker.js").TableVariant} variant */
export function ladder(variant) {
  const rungs = engine.InternalTable.ladder(variant).map(({ ranking, cards, rank }) =>
    html(
      "li",
      {},
      html("span", {}, term(termFor(ranking, rank), handName(ranking, rank)[0])),
      miniCards(cards, (code) => !rank.scoring.includes(code)),
    ),
  );
  return [html("h3", {}, text().ladder), html("ol", { class: "game-ladder" }, ...rungs)];
}
