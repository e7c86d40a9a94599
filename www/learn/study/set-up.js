// The dialog that sets a spot's game, seats and stacks.

import { engine } from "../../full-engine.js";
import { field } from "../../shell/field.js";
import { offer, select } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, html } from "../../ui/dom.js";
import { gameChoice } from "./game-choice.js";
import { seatNames } from "./seats.js";
import { text } from "./text.js";

/** @import { Setting } from "../../../pkg/draw_poker.js" */

const COUNTS = ["2", "3", "4", "5", "6", "7", "8"];
const LARGEST_STACK = 100_000_000;

/** @type {(setting: Setting, apply: (setting: Setting) => unknown) => void} */
export function openSetUp(setting, apply) {
  const count = select(
    COUNTS.map((value) => ({ value, label: value })),
    String(setting.stacks.length),
  );
  const seat = select([], "");
  const stackFields = html("div", { class: "stack-fields" });
  const inputs = [...Array(COUNTS.length + 1).keys()].map((place) =>
    html("input", {
      inputmode: "numeric",
      value: setting.stacks[place] ?? setting.stacks[setting.seat],
    }),
  );
  /** @type {ReturnType<typeof field>[]} */
  let stacks = [];

  const layOut = () => {
    const seats = Number(count.value);
    const hasBlinds = choice.chosen().variant !== "jacks-to-open";
    const names = inputs.slice(0, seats).map((_, place) => seatNames(place, seats, hasBlinds)[0]);
    const own = Math.min(seat.value ? seat.selectedIndex : setting.seat, seats - 1);
    offer(
      seat,
      names.map((label, place) => ({ value: String(place), label })),
      String(own),
    );
    stacks = names.map((label, place) => field({ label }, inputs[place]));
    fill(stackFields, ...stacks.map(({ element }) => element));
  };
  const choice = gameChoice(setting, layOut);
  count.addEventListener("change", layOut);
  layOut();

  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    /** @type {number[]} */
    const amounts = [];
    const take = (/** @type {string} */ typed) =>
      amounts.push(engine.InternalTable.read_amount(typed, 1, LARGEST_STACK));
    if (!stacks.every(({ submit }) => submit(take))) return;
    dialog.close();
    apply({ ...choice.chosen(), stacks: amounts, seat: seat.selectedIndex });
  };
  const dialog = openDialog(
    text().setUp,
    html(
      "form",
      { class: "stack", onsubmit },
      html(
        "div",
        { class: "pair" },
        choice.game,
        choice.limit,
        field({ label: text().players }, count).element,
        field({ label: text().seat }, seat).element,
      ),
      html("fieldset", {}, html("legend", {}, text().stacks), stackFields),
      html("button", { class: "button solid" }, text().apply),
    ),
  );
}
