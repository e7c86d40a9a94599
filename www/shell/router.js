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

/** @typedef {keyof ReturnType<typeof text>["screens"]} ScreenName */

/**
 * @typedef {object} Route
 * @property {ScreenName | "more"} [under] The link that it is reached through, if not its own.
 * @property {string[]} styles Their paths in www/.
 * @property {() => Promise<Screen>} load
 */

/**
 * @typedef {object} Destinations
 * @property {Record<ScreenName, Route>} screens In the order of their links.
 * @property {() => Promise<Record<"openSavedData" | "undoLatest", () => unknown>>} loadSavedData
 */

/** @type {Destinations["screens"]} */
export let SCREENS;
/** @type {Destinations["loadSavedData"]} */
let loadSavedData;

/**
 * The screens import the shell, so it is handed them, before anything is shown.
 * @param {Destinations} destinations
 */
export function routeTo(destinations) {
  ({ screens: SCREENS, loadSavedData } = destinations);
}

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
  const sheets = styles.map((style) => loadStyle(`www/${style}.css`));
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

/**
 * The Saved data dialog needs every screen's part of the engine, so it loads when asked for.
 * @param {"openSavedData" | "undoLatest"} deed
 */
async function withSavedData(deed) {
  const { loaded, stillWanted } = await whileLoadingInDialog(text().savedData, loadSavedData());
  if (stillWanted) loaded?.[deed]();
}

export const openSavedData = () => withSavedData("openSavedData");
export const undoLatest = () => withSavedData("undoLatest");
