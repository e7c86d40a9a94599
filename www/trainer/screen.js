// The Trainer screen: a choice of pay table, and seven things to do with it.

import { followLink } from "../shell/share.js";
import { html } from "../ui/dom.js";
import { analyse } from "./analyse.js";
import { drill } from "./drill.js";
import { editor } from "./editor/editor.js";
import { machine } from "./machine.js";
import { tablePicker } from "./picker.js";
import { progress } from "./progress.js";
import { store } from "./store.js";
import { strategyCard } from "./strategy.js";
import { text } from "./text.js";
import { trip } from "./trip.js";

const TABS = { play: machine, drill, progress, analyse, pays: editor, trip, card: strategyCard };

/** @param {import("../shell/router.js").Visit} visit */
export function mount({ signal, query, part }) {
  followLink(query, (open_link) => store.act({ open_link }));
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
