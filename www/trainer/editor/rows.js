// The editor's rows: each with its pay to type or step, or else with buttons to move or remove it.

import { oneIn } from "../../odds/holds.js";
import { rowName } from "../../odds/text.js";
import { field, VERBATIM } from "../../shell/field.js";
import { iconButton } from "../../ui/controls.js";
import { fill, html } from "../../ui/dom.js";
import { number } from "../../ui/i18n.js";
import { tools } from "../store.js";
import { text } from "./text.js";

/** @import { Edit } from "../../../pkg/draw_poker.js" */
/** @import { Draft } from "./draft.js" */

/**
 * What to say of a pay that is refused.
 * @type {(typed: string, perCoin: boolean) => string}
 */
export function payComplaint(typed, perCoin) {
  const nearest = tools.nearest_pay(typed, perCoin);
  const rule = text().badPay[Number(perCoin)];
  return nearest === undefined ? rule : text().nearest(rule, number(nearest / (perCoin ? 5 : 1)));
}

export class PayRows {
  element = html("div", { class: "pay-rows" });
  #draft;
  #mode;
  #onChange;
  /** @type {{ frequency: HTMLElement, reason: HTMLElement, element: HTMLElement }[]} */
  #rows = [];

  /**
   * @param {Draft} draft
   * @param {{ perCoin: boolean, arranging: boolean }} mode
   * @param {() => unknown} onChange
   */
  constructor(draft, mode, onChange) {
    this.#draft = draft;
    this.#mode = mode;
    this.#onChange = onChange;
  }

  /** Whether what is on show is a machine that can be played. */
  isUsable() {
    return !this.#draft.view.problem && !this.element.querySelector("[aria-invalid=true]");
  }

  /** Goes to what stops it from being one, and tells whether there was anything. */
  focusProblem() {
    const [row] = this.#draft.view.problem ?? [];
    const blamed = row === undefined ? undefined : this.#rows[row].reason;
    const place = this.element.querySelector("[aria-invalid=true]") ?? blamed;
    if (place instanceof HTMLElement) place.focus();
    return Boolean(place);
  }

  rebuild() {
    this.#rows = this.#draft.view.rows.map((id, row) => {
      const frequency = html("span", { class: "frequency" });
      const reason = html("p", { class: "problem", role: "alert", tabindex: -1 });
      const element = this.#mode.arranging ? this.#movable(id, row) : this.#payable(id, row);
      element.firstElementChild?.after(frequency);
      element.append(reason);
      return { frequency, reason, element };
    });
    fill(this.element, ...this.#rows.map(({ element }) => element));
    this.#refresh();
  }

  #refresh() {
    const { probabilities, problem } = this.#draft.view;
    const usable = this.isUsable();
    for (const [row, { frequency, reason }] of this.#rows.entries()) {
      frequency.textContent = usable ? oneIn(probabilities[row]) : "";
      reason.textContent = problem?.[0] === row ? text().unreachable[problem[1]] : "";
    }
    this.#onChange();
  }

  /** @param {number} row */
  #shownPay(row) {
    return number(this.#draft.view.machine.pays[row] / (this.#mode.perCoin ? 5 : 1));
  }

  /** @type {(id: string, row: number) => HTMLElement} */
  #payable = (id, row) => {
    const input = html("input", { ...VERBATIM, inputmode: "decimal", value: this.#shownPay(row) });
    const pay = field({ label: rowName(id) }, input);
    const per_coin = this.#mode.perCoin;
    // "4.700" passes through 4 on its way to being refused, and that must not be what stands.
    let settled = input.value;
    /** @param {string} typed */
    const set = (typed) => this.#draft.edit({ pay: { row, text: typed, per_coin } });
    input.addEventListener("focus", () => {
      settled = this.#shownPay(row);
    });
    input.addEventListener("input", () => {
      if (!pay.submit(set, payComplaint(input.value, per_coin))) set(settled);
      this.#refresh();
    });

    /** @param {boolean} up */
    const stepper = (up) => {
      const step = iconButton(up ? "plus" : "minus", text().step(rowName(id), up), () => {
        this.#draft.edit({ step: { row, up } });
        input.value = this.#shownPay(row);
        pay.complain("");
        this.#refresh();
      });
      step.dataset.repeatable = "";
      return step;
    };
    input.before(stepper(false));
    input.after(stepper(true));
    return pay.element;
  };

  /** @type {(id: string, row: number) => HTMLElement} */
  #movable = (id, row) => {
    const last = this.#draft.view.rows.length - 1;
    /** @type {["up" | "down" | "close", string, Edit, number, boolean][]} */
    const moves = [
      ["up", text().raise(rowName(id)), { lower: row - 1 }, row - 1, row > 0],
      ["down", text().lower(rowName(id)), { lower: row }, row + 1, row < last],
      ["close", text().removeRow(rowName(id)), { remove: row }, Math.min(row, last - 1), last > 0],
    ];
    const buttons = moves.map(([look, label, edit, landing, possible], place) => {
      const move = iconButton(look, label, () => {
        if (!possible) return;
        this.#draft.edit(edit);
        this.rebuild();
        this.#rows[landing].element.querySelectorAll("button")[place].focus();
      });
      move.setAttribute("aria-disabled", String(!possible));
      return move;
    });
    const name = html("span", { class: "name" }, `${rowName(id)} · ${this.#shownPay(row)}`);
    return html("div", { class: "field movable" }, name, ...buttons);
  };
}
