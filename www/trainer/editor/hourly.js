// What a pay table, and the player's own mistakes, would cost in an hour.

import { figures, section } from "../../ui/data.js";
import { fill, html } from "../../ui/dom.js";
import { decimal, percent } from "../../ui/i18n.js";
import { figureField } from "../pace.js";
import { readProgress, tools } from "../store.js";
import { text as trainerText } from "../text.js";
import { text } from "./text.js";

export function hourlyCost() {
  const result = html("div", { class: "stack" });
  const coin = figureField("coin", trainerText().coinValue);
  const pace = figureField("pace", trainerText().handsAnHour);
  /** @type {number | null} */
  let edge = null;

  const render = () => {
    const givenUp = readProgress().return_given_up;
    const value = coin.read(tools.read_coin_value, trainerText().badCoin);
    const hands = pace.read(tools.read_hands_an_hour);
    /** @param {number | null} share */
    const cost = (share) =>
      share !== null && value && hands
        ? decimal(tools.cost_an_hour(Math.abs(share), value, hands), 2)
        : "—";
    fill(
      result,
      figures(
        [edge !== null && edge < 0 ? text().playerEdge : text().houseEdge, cost(edge)],
        [text().ownMistakes, cost(givenUp)],
      ),
      html("small", {}, text().aboutHour(givenUp === null ? "" : percent(givenUp, 2))),
    );
  };

  const inputs = html("div", { class: "pair", oninput: render }, coin.element, pace.element);
  return {
    element: section(text().anHour, inputs, result),
    /** @param {number | null} returnRate */
    show(returnRate) {
      edge = returnRate === null ? null : 1 - returnRate;
      render();
    },
  };
}
