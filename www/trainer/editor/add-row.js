// Asking for a new row of the machine.

import { rowName } from "../../odds/text.js";
import { field, VERBATIM } from "../../shell/field.js";
import { select } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/dom.js";
import { tools } from "../store.js";
import { payComplaint } from "./rows.js";
import { text } from "./text.js";

const HANDS = tools.paid_hands();

/**
 * @param {boolean} perCoin
 * @param {(edit: import("../../../pkg/draw_poker.js").Edit) => unknown} change
 */
export function askForRow(perCoin, change) {
  const options = HANDS.map(({ hand }) => ({ value: hand, label: rowName(hand) }));
  const hand = field({ label: text().hand }, select(options, "four-of-a-kind"));
  const [ranks, kicker] = [text().ranks, text().kicker].map((about) =>
    field(about, html("input", { ...VERBATIM, maxlength: 40, placeholder: text().anyRank })),
  );
  const amount = field(
    { label: text().payFor[Number(perCoin)] },
    html("input", { ...VERBATIM, inputmode: "decimal" }),
  );
  const showParts = () => {
    const { has_ranks, has_kicker } = HANDS[hand.input.selectedIndex];
    ranks.element.hidden = !has_ranks;
    kicker.element.hidden = !has_kicker;
  };
  hand.input.addEventListener("change", showParts);
  showParts();

  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const add = { hand: hand.input.value, ranks: "", kicker: "", pay: 0 };
    /** @type {(part: typeof ranks, key: "ranks" | "kicker") => boolean} */
    const readRanks = (part, key) =>
      Boolean(part.element.hidden) ||
      part.submit(
        (typed) => Object.assign(add, { [key]: tools.read_ranks(typed) }),
        text().badRanks,
      );
    /** @param {string} typed */
    const readPay = (typed) => Object.assign(add, { pay: tools.read_pay(typed, perCoin) });
    const read = [
      readRanks(ranks, "ranks"),
      readRanks(kicker, "kicker"),
      amount.submit(readPay, payComplaint(amount.input.value, perCoin)),
    ];
    if (read.every(Boolean) && hand.submit(() => change({ add }), text().tooManyRows))
      dialog.close();
  };
  const fields = [hand, ranks, kicker, amount].map(({ element }) => element);
  const submit = html("button", { class: "button solid" }, text().add);
  const dialog = openDialog(
    text().addRow,
    html("form", { class: "stack", onsubmit }, ...fields, submit),
  );
}
