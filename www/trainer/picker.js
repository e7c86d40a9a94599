// Choosing the pay table, from a list that is grouped by family and can be searched.

import { field, VERBATIM } from "../shell/field.js";
import { button, icon } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, html } from "../ui/dom.js";
import { number } from "../ui/i18n.js";
import { GAMES, tableName } from "./games.js";
import { store } from "./store.js";
import { text } from "./text.js";

/** @import { Family, NamedTable, TrainerAction, TrainerView } from "../../pkg/draw_poker.js" */

/**
 * @typedef {object} Entry
 * @property {string} group
 * @property {string} name
 * @property {number[]} pays For one coin.
 * @property {string} aliases What else it can be found by.
 * @property {boolean} current
 * @property {TrainerAction} choose
 */

/** @param {AbortSignal} signal */
export function tablePicker(signal) {
  const label = html("span");
  const attributes = { type: "button", class: "table-picker", "aria-haspopup": "dialog" };
  const purpose = html("span", { class: "visually-hidden" }, `${text().payTable}: `);
  store.subscribe(({ chosen, source }) => {
    label.textContent = source === "linked" ? text().linked(tableName(chosen)) : tableName(chosen);
  }, signal);
  return html("button", { ...attributes, onclick: openPicker }, purpose, label, icon("down"));
}

function openPicker() {
  const entries = entriesOf(store.view);
  const search = field(
    { label: text().search },
    html("input", { ...VERBATIM, type: "search", placeholder: text().searchExample }),
  );
  const list = html("div", { class: "table-list" });
  const found = () => entries.filter((entry) => matches(entry, search.input.value));

  /** @param {Entry} entry */
  const choose = (entry) => {
    store.act(entry.choose);
    dialog.close();
  };
  /** @param {Entry} entry */
  const option = (entry) =>
    html(
      "button",
      {
        type: "button",
        class: "entry",
        "aria-current": entry.current && "true",
        onclick: () => choose(entry),
      },
      html("span", {}, entry.name),
      html("small", {}, entry.pays.map((pay) => number(pay)).join(" / ")),
    );
  const enterOwn = () => {
    dialog.close();
    location.hash = "trainer/pays";
  };
  const show = () => {
    const shown = found();
    const groups = [...new Set(shown.map(({ group }) => group))].flatMap((group) => [
      html("h3", {}, group),
      ...shown.filter((entry) => entry.group === group).map(option),
    ]);
    const own = button("outline", enterOwn, text().enterOwn);
    fill(
      list,
      ...groups,
      shown.length === 0 && html("p", { class: "muted" }, text().noMatch),
      html("p", {}, own),
    );
  };
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const [first] = found();
    if (first && search.input.value.trim()) choose(first);
  };

  search.input.addEventListener("input", show);
  // On a phone the keyboard would cover the list.
  search.input.autofocus = matchMedia("(pointer: fine)").matches;
  show();
  const dialog = openDialog(text().payTable, html("form", { onsubmit }, search.element), list);
  dialog.classList.add("table-dialog");
}

/**
 * @param {TrainerView} view
 * @returns {Entry[]}
 */
function entriesOf({ chosen, source, saved, linked }) {
  /** @type {(table: NamedTable, group: string, current: boolean, choose: TrainerAction) => Entry} */
  const own = (table, group, current, choose) => {
    const pays = table.machine.pays.map((pay) => pay / 5);
    return { group, name: tableName(table), pays, aliases: "", current, choose };
  };
  const families = /** @type {Family[]} */ (Object.keys(text().families));
  const presets = families.flatMap((family) => GAMES.filter((game) => game.family === family));
  const chosenGame = source === "preset" && "game" in chosen.machine && chosen.machine.game;
  return [
    ...(linked ? [own(linked, text().fromLink, source === "linked", "choose_linked")] : []),
    ...saved.map((table) => {
      const current = source === "saved" && table.name === chosen.name;
      return own(table, text().savedTables, current, { choose_saved: table.name });
    }),
    ...presets.map(({ game, family, pays }) => ({
      group: text().families[family],
      name: text().games[game],
      pays,
      // Ids are English, as the signs on machines are, and players know games by their initials.
      aliases: `${game} ${game.replace(/(\w)\w*-?/g, "$1")}`,
      current: game === chosenGame,
      choose: { choose_preset: game },
    })),
  ];
}

/** @param {string} words */
const plain = (words) =>
  words
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(\d)-/g, "$1/")
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60))
    .replaceAll("・", "")
    // "Double double" is one word, or it would find every double.
    .replace(/(?<!\p{L})(\p{L}+)[\s-]+\1(?!\p{L})/gu, "$1$1");

/** @type {(entry: Entry, query: string) => boolean} */
function matches({ name, aliases, pays }, query) {
  const known = plain(`${name} ${aliases} ${pays.join("/")} ${pays.toReversed().join("/")}`);
  return plain(query)
    .split(/[\s,]+/)
    .every((word) => known.includes(word));
}
