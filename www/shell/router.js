// One screen at a time, chosen by the URL fragment and loaded when first opened.

import { byId, fill, html } from "../ui/dom.js";
import { loadStyle } from "./load-style.js";
import { showNotice } from "./notices.js";
import { text } from "./text.js";

/**
 * @typedef {object} Visit
 * @property {AbortSignal} signal Fires when the screen is left.
 * @property {string | undefined} part What follows the screen's name and a `/`.
 * @property {string | undefined} query What a shared link carried after its `?`.
 */

/** @typedef {keyof typeof SCREENS} ScreenName */

/** `styles` are in the screen's own folder. */
export const SCREENS = {
  play: { main: true, styles: ["play"], load: () => import("../play/screen.js") },
  trainer: {
    main: true,
    styles: ["trainer", "machine", "tools", "strategy"],
    load: () => import("../trainer/screen.js"),
  },
  table: { main: true, styles: ["table"], load: () => import("../table/screen.js") },
  deck: { main: false, styles: ["deck"], load: () => import("../deck/screen.js") },
  janken: { main: false, styles: ["janken"], load: () => import("../janken/screen.js") },
};

let visit = new AbortController();

function readFragment() {
  const [, asked, part, query] = /^#?([^/?]*)(?:\/([^?]*))?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  const name = /** @type {ScreenName} */ (Object.hasOwn(SCREENS, asked) ? asked : "play");
  return { name, part, query };
}

export const currentScreen = () => readFragment().name;

export async function showScreen() {
  const { name, part, query } = readFragment();
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const title = text().screens[name];

  const styles = SCREENS[name].styles.map((style) => loadStyle(`www/${name}/${style}.css`));
  const loaded = await Promise.all([SCREENS[name].load(), ...styles]).catch(() => undefined);
  if (signal.aborted) return;
  // A link applies once. Without its query in the address bar, a reload resumes.
  if (loaded && query !== undefined) history.replaceState(null, "", location.hash.split("?")[0]);
  document.title = name === "play" ? text().title : `${title} · ${text().title}`;
  fill(
    byId("screen"),
    html("h1", { class: "visually-hidden" }, title),
    loaded?.[0].mount({ signal, part, query }) ??
      html("p", { class: "splash", role: "alert" }, text().screenFailed),
  );
}

/** It needs every screen's part of the engine, so it loads when asked for. */
export function openSavedData() {
  import("../saves/dialog.js").then(
    (module) => module.openSavedData(),
    () => showNotice(text().screenFailed),
  );
}
