// In dealer's choice: naming the game that you deal.

import { engine } from "../../full-engine.js";
import { button } from "../../ui/controls.js";
import { fill, html } from "../../ui/dom.js";
import { text as games } from "../games/text.js";
import { text } from "./text.js";

/** @import { Place } from "./place.js" */

/**
 * For the lobby, since the first hand is dealt as soon as the host starts.
 * @param {Place} place
 */
export function choiceButton(place) {
  const element = button("outline", () => openChoice(place));
  element.classList.add("own-deal");
  return {
    element,
    /** @param {import("../../../pkg/draw_poker.js").RoomView} view */
    show({ settings, choice }) {
      element.hidden = !settings.dealers_choice;
      if (choice) fill(element, html("small", {}, text().yourDeal), " ", games().names[choice]);
      else fill(element, text().chooseDeal);
    },
  };
}

/** @param {Place} place */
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
