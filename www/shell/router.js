// One screen at a time, chosen by the URL fragment and loaded when first opened.

import { byId, fill, html } from "../ui/dom.js";
import { loadStyle } from "./load-style.js";
import { whileLoading, whileLoadingInDialog } from "./loading.js";
import { text } from "./text.js";

/**
 * @typedef {object} Visit
 * @property {AbortSignal} signal Fires when the screen is left.
 * @property {string | undefined} part What follows the screen's name and a `/`.
 * @property {string | undefined} query What a shared link carried after its `?`.
 */

/**
 * @typedef {object} Screen What a screen.js exports.
 * @property {(visit: Visit) => HTMLElement} mount
 * @property {Promise<unknown>} [ready] Anything more to wait for before `mount`.
 */

/** @typedef {keyof typeof SCREENS} ScreenName */

/** Modules use the engine as they load, so this comes before any of them but Play's. */
async function fullEngine() {
  const { engineReady } = await import("../full-engine.js");
  await engineReady;
}

/** `styles` are in the screen's own folder. */
export const SCREENS = {
  play: { main: true, styles: ["play"], load: () => import("../play/screen.js") },
  trainer: {
    main: true,
    styles: ["trainer", "machine", "tools", "strategy"],
    load: () => fullEngine().then(() => import("../trainer/screen.js")),
  },
  table: {
    main: true,
    styles: ["table", "dialogs", "felt/felt", "felt/seat", "felt/faces"],
    load: () => fullEngine().then(() => import("../table/screen.js")),
  },
  deck: {
    main: false,
    styles: ["deck"],
    load: () => fullEngine().then(() => import("../deck/screen.js")),
  },
  janken: {
    main: false,
    styles: ["janken"],
    load: () => fullEngine().then(() => import("../janken/screen.js")),
  },
};

/** `#screen/part?query`. A chat program may have added something after the names. */
const FRAGMENT = /^#?(?<asked>[a-z]*)(?:\/(?<part>[a-z]*))?[^?]*(?:\?(?<query>.*))?$/s;

let visit = new AbortController();

function readFragment() {
  const { asked, part, query } = FRAGMENT.exec(location.hash)?.groups ?? {};
  const name = /** @type {ScreenName} */ (Object.hasOwn(SCREENS, asked) ? asked : "play");
  return { name, part, query };
}

export const currentScreen = () => readFragment().name;

/** @param {ScreenName} name */
async function loadScreen(name) {
  const { load, styles } = SCREENS[name];
  const sheets = styles.map((style) => loadStyle(`www/${name}/${style}.css`));
  /** @type {[Screen, ...unknown[]]} */
  const [screen] = await Promise.all([load(), ...sheets]);
  await screen.ready;
  return screen;
}

export async function showScreen() {
  const { name, part, query } = readFragment();
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const title = text().screens[name];
  document.title = name === "play" ? text().title : `${title} · ${text().title}`;

  /** @param {HTMLElement} content */
  const show = (content) => {
    if (signal.aborted) return;
    fill(byId("screen"), html("h1", { class: "visually-hidden" }, title), content);
  };
  const opening = loadScreen(name).then((screen) => {
    if (signal.aborted) return;
    // A link applies once. Without its query in the address bar, a reload resumes.
    if (query !== undefined) history.replaceState(null, "", location.hash.split("?")[0]);
    show(screen.mount({ signal, part, query }));
  });
  await whileLoading(opening, show);
}

/** It needs every screen's part of the engine, so it loads when asked for. */
export async function openSavedData() {
  const loading = fullEngine().then(() => import("../saves/dialog.js"));
  const { loaded, stillWanted } = await whileLoadingInDialog(text().savedData, loading);
  if (stillWanted) loaded?.openSavedData();
}
