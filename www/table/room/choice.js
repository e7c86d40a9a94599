// In dealer's choice: naming the game that you deal.

import { engine } from "../../full-engine.js";
import { button } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { text as games } from "../games/text.js";
import { text } from "./text.js";

/** @param {import("./place.js").Place} place */
export function openChoice(place) {
  const offers = engine.InternalTable.games().map(({ variant }) => {
    const choose = () => {
      dialog.close();
      place.send({ choose: variant });
    };
    const about = html("small", {}, games().about[variant]);
    const offer = button("outline", choose, html("strong", {}, games().names[variant]), about);
    offer.ariaCurrent = String(variant === place.view?.choice);
    return offer;
  });
  const list = html("div", { class: "game-offers" }, ...offers);
  const dialog = place.open(text().yourDeal, [html("p", {}, text().aboutChoice), list]);
}
