// Matching a real machine's pays, with the return worked out as they are typed.

import { engine } from "../full-engine.js";
import { oneIn } from "../odds/holds.js";
import { rowName } from "../odds/text.js";
import { field, VERBATIM } from "../shell/field.js";
import { announce } from "../shell/notices.js";
import { copyLinkButton } from "../shell/share.js";
import { button, choice } from "../ui/controls.js";
import { figures, section } from "../ui/data.js";
import { confirmFirst } from "../ui/dialog.js";
import { fill, html } from "../ui/dom.js";
import { decimal, number, percent } from "../ui/i18n.js";
import { hourlyCost } from "./hourly.js";
import { store, tools } from "./store.js";
import { text } from "./text.js";

/** @import { NamedTable } from "../../pkg/draw_poker.js" */

/** The last good table typed, and the chosen one that it began from. It outlasts a change of tab. */
let draft = { table: structuredClone(store.view.chosen), from: JSON.stringify(store.view.chosen) };
let perCoin = false;

/** @param {NamedTable} table */
export function openInEditor(table) {
  draft = { table: structuredClone(table), from: JSON.stringify(store.view.chosen) };
}

/** @param {AbortSignal} signal */
export function editor(signal) {
  const heading = html("p", { class: "muted" });
  const totals = html("div", { class: "totals" });
  const rows = html("div", { class: "pay-rows" });
  const hourly = hourlyCost();

  const analyse = () => {
    const { game, pays } = draft.table.machine;
    return engine.analyze_paytable({ game, pays: pays.map((pay) => pay / 5) });
  };
  const showAnalysis = (analysis = analyse()) => {
    fill(
      totals,
      figures(
        [text().returnRate, percent(analysis.return_rate, 4)],
        [text().variance, decimal(analysis.variance, 2)],
      ),
    );
    for (const [row, cell] of rows.querySelectorAll(".frequency").entries()) {
      cell.textContent = oneIn(analysis.rows[row].probability);
    }
    hourly.show(analysis.return_rate);
  };
  const showRows = () => {
    const analysis = analyse();
    heading.textContent = text().rowsOf(text().games[draft.table.machine.game]);
    fill(rows, ...analysis.rows.slice(0, -1).map(({ id }, row) => payField(id, row, showAnalysis)));
    showAnalysis(analysis);
  };

  const units = [5, 1].map((value, index) => ({ value, label: text().units[index] }));
  const unit = choice({ legend: text().unit, look: "segments" }, units, (coins) => {
    perCoin = coins === 1;
    showRows();
  });
  unit.show(perCoin ? 1 : 5);
  const saving = saveForm(rows);

  store.subscribe(({ chosen }) => {
    if (JSON.stringify(chosen) !== draft.from) openInEditor(chosen);
    showRows();
    saving.show();
  }, signal);

  return html(
    "div",
    { class: "columns editor" },
    section(text().payTable, heading, unit.element, totals, rows),
    html("div", { class: "stack" }, section(text().saveTitle, saving.element), hourly.element),
  );
}

/**
 * @param {string} id
 * @param {number} row
 * @param {() => unknown} onChange
 */
function payField(id, row, onChange) {
  const { pays } = draft.table.machine;
  const value = number(pays[row] / (perCoin ? 5 : 1));
  const pay = field(
    { label: rowName(id) },
    html("input", { ...VERBATIM, inputmode: "decimal", value }),
  );
  /** @param {string} typed */
  const accept = (typed) => {
    pays[row] = tools.read_pay(typed, perCoin);
    onChange();
  };
  pay.input.addEventListener("input", () => pay.submit(accept, text().badPay[Number(perCoin)]));
  pay.input.after(html("span", { class: "frequency" }));
  return pay.element;
}

/** @param {HTMLElement} rows */
function saveForm(rows) {
  const name = field({ label: text().name }, html("input", { autocomplete: "off", maxlength: 60 }));
  name.input.addEventListener("input", () => {
    draft.table.name = name.input.value;
  });
  const save = () => {
    const saved = name.submit(() => store.act({ save_table: draft.table }), text().badName);
    done.textContent = saved ? text().saved : "";
    announce(done.textContent);
  };
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const taken = store.view.saved.includes(draft.table.name.trim());
    if (taken) confirmFirst(text().replace, text().replaceWarning(draft.table.name), save);
    else save();
  };
  const remove = button(
    "quiet",
    () =>
      confirmFirst(text().remove, text().removeWarning(store.view.chosen.name), () =>
        store.act("delete_table"),
      ),
    html("u", {}, text().remove),
  );
  const done = html("p", { class: "effect" });
  const link = copyLinkButton(() => `trainer/pays?${tools.link(draft.table)}`);
  const submit = html("button", { class: "button solid" }, text().save);
  /**
   * The draft has only the part of a refused pay that was typed before it went wrong.
   * @param {Event} event
   */
  const stopAtRefusedPay = (event) => {
    const refused = rows.querySelector("input[aria-invalid=true]");
    if (!(refused instanceof HTMLElement)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    refused.focus();
  };
  for (const sender of [submit, link]) sender.addEventListener("click", stopAtRefusedPay, true);
  const actions = html("div", { class: "row" }, submit, link, remove);
  return {
    element: html("form", { class: "stack", onsubmit }, name.element, actions, done),
    show() {
      name.input.value = draft.table.name;
      remove.hidden = !store.view.chosen.name;
      done.textContent = "";
    },
  };
}
