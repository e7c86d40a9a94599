// What a pay table, and the player's own mistakes, would cost in an hour.

import { field, VERBATIM } from "../shell/field.js";
import { figures, section } from "../ui/data.js";
import { fill, html } from "../ui/dom.js";
import { decimal, number, percent } from "../ui/i18n.js";
import { readProgress, tools } from "./store.js";
import { text } from "./text.js";

const pace = { coin: 0.25, hands: 600 };

export function hourlyCost() {
  const result = html("div", { class: "stack" });
  let edge = 0;

  const render = () => {
    const givenUp = readProgress().return_given_up;
    const cost = (/** @type {number} */ share) =>
      decimal(tools.cost_an_hour(Math.abs(share), pace.coin, pace.hands), 2);
    fill(
      result,
      figures(
        [edge < 0 ? text().playerEdge : text().houseEdge, cost(edge)],
        [text().ownMistakes, givenUp === null ? "—" : cost(givenUp)],
      ),
      html("small", {}, text().aboutHour(givenUp === null ? "" : percent(givenUp, 2))),
    );
  };

  /** @type {(key: keyof typeof pace, label: string, read: (typed: string) => number, complaint?: string) => HTMLElement} */
  const input = (key, label, read, complaint) => {
    const control = html("input", { ...VERBATIM, inputmode: "decimal", value: number(pace[key]) });
    const { element, submit } = field({ label }, control);
    /** @param {string} typed */
    const accept = (typed) => {
      pace[key] = read(typed);
      render();
    };
    control.addEventListener("input", () => submit(accept, complaint));
    return element;
  };

  const inputs = html(
    "div",
    { class: "pair" },
    input("coin", text().coinValue, tools.read_coin_value, text().badCoin),
    input("hands", text().handsAnHour, tools.read_hands_an_hour),
  );
  return {
    element: section(text().anHour, inputs, result),
    /** @param {number} returnRate */
    show(returnRate) {
      edge = 1 - returnRate;
      render();
    },
  };
}
