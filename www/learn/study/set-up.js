// The dialog that sets a spot's game, stakes, seats and stacks.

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
  const { amounts: labels } = text();
  const forced = /** @type {const} */ (["small_blind", "big_blind", "ante"]).map((name) =>
    field({ label: labels[name] }, html("input", { inputmode: "numeric", value: setting[name] })),
  );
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
    /** @type {(least: number, most?: number) => (typed: string) => unknown} */
    const take =
      (least, most = LARGEST_STACK) =>
      (typed) =>
        amounts.push(engine.InternalTable.read_amount(typed, least, most));
    const [small, big, antes] = forced;
    const isWhole =
      big.submit(take(1)) &&
      small.submit(take(1, amounts[0])) &&
      antes.submit((typed) => take(0)(typed.trim() || "0")) &&
      stacks.every(({ submit }) => submit(take(1)));
    if (!isWhole) return;
    dialog.close();
    const [big_blind, small_blind, ante, ...chips] = amounts;
    const stakes = { ...choice.chosen(), small_blind, big_blind, ante };
    apply({ ...stakes, stacks: chips, seat: seat.selectedIndex });
  };
  const dialog = openDialog(
    text().setUp,
    html(
      "form",
      { class: "stack", onsubmit },
      html(
        "div",
        { class: "pair seating" },
        choice.game,
        choice.limit,
        field({ label: text().seat }, seat).element,
        field({ label: text().players }, count).element,
      ),
      html("div", { class: "forced-bets" }, ...forced.map(({ element }) => element)),
      html("fieldset", {}, html("legend", {}, text().stacks), stackFields),
      html("button", { class: "button solid" }, text().apply),
    ),
  );
}
