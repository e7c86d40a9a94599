// The Trainer screen: a choice of pay table, and six things to do with it.

import { followLink } from "../shell/share.js";
import { html } from "../ui/dom.js";
import { analyse } from "./analyse.js";
import { drill } from "./drill.js";
import { editor, openInEditor } from "./editor.js";
import { GAMES } from "./games.js";
import { machine } from "./machine.js";
import { progress } from "./progress.js";
import { store, tools } from "./store.js";
import { strategyCard } from "./strategy.js";
import { text } from "./text.js";

/** @import { Family, Variant } from "../../pkg/draw_poker.js" */

const TABS = { play: machine, drill, progress, analyse, pays: editor, card: strategyCard };

/** @param {import("../shell/router.js").Visit} visit */
export function mount({ signal, query, part }) {
  followLink(query, (link) => openInEditor(tools.read_link(link)));
  const names = /** @type {(keyof typeof TABS)[]} */ (Object.keys(TABS));
  const current = names.find((name) => name === part) ?? "play";
  const links = names.map((name) => {
    const attributes = { href: `#trainer/${name}`, "aria-current": name === current && "page" };
    return html("a", attributes, text().tabs[name]);
  });
  const tabs = html("nav", { "aria-label": text().tabsLabel }, ...links);
  const bar = html("div", { class: "trainer-bar" }, tablePicker(signal), tabs);
  return html("div", { class: "trainer" }, bar, TABS[current](signal));
}

/** @param {AbortSignal} signal */
function tablePicker(signal) {
  const groups = /** @type {Family[]} */ (Object.keys(text().families)).map((family) => {
    const games = GAMES.filter((game) => game.family === family);
    const options = games.map(({ game }) => html("option", { value: game }, text().games[game]));
    return html("optgroup", { label: text().families[family] }, ...options);
  });
  const own = html("optgroup", { label: text().savedTables });
  const picker = html("select", { "aria-label": text().payTable }, ...groups, own);
  const presets = [...picker.options];
  picker.addEventListener("change", () => {
    const saved = store.view.saved[picker.selectedIndex - presets.length];
    store.act(
      saved ? { choose_saved: saved } : { choose_preset: /** @type {Variant} */ (picker.value) },
    );
  });
  store.subscribe(({ chosen, saved }) => {
    own.replaceChildren(...saved.map((name) => html("option", {}, name)));
    own.hidden = saved.length === 0;
    picker.selectedIndex = chosen.name
      ? presets.length + saved.indexOf(chosen.name)
      : presets.findIndex(({ value }) => value === chosen.machine.game);
  }, signal);
  return html("div", { class: "field" }, picker);
}
