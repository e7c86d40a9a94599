// One screen at a time, chosen by the URL fragment and loaded when first opened.

import { byId, fill, html } from "../ui/dom.js";
import { text } from "./text.js";

/**
 * @typedef {object} Visit
 * @property {AbortSignal} signal Fires when the screen is left.
 * @property {string | undefined} query What a shared link carried after its `?`.
 */

/** @typedef {keyof typeof SCREENS} ScreenName */

export const SCREENS = {
  play: { main: true, load: () => import("../play/screen.js") },
  deck: { main: false, load: () => import("../deck/screen.js") },
  janken: { main: false, load: () => import("../janken/screen.js") },
};

let visit = new AbortController();

function readFragment() {
  const [, name, query] = /^#?([^?]*)(?:\?(.*))?$/s.exec(location.hash) ?? [];
  return { name: /** @type {ScreenName} */ (Object.hasOwn(SCREENS, name) ? name : "play"), query };
}

export const currentScreen = () => readFragment().name;

/** @param {ScreenName} name */
function loadStyle(name) {
  const href = `www/${name}/${name}.css`;
  if (document.querySelector(`link[href="${href}"]`)) return undefined;
  return new Promise((onload, onerror) => {
    document.head.append(html("link", { rel: "stylesheet", href, onload, onerror }));
  });
}

export async function showScreen() {
  const { name, query } = readFragment();
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const title = text().screens[name];

  const loaded = await Promise.all([SCREENS[name].load(), loadStyle(name)]).catch(() => undefined);
  if (signal.aborted) return;
  // A link applies once. Without its query in the address bar, a reload resumes.
  if (loaded && query !== undefined) history.replaceState(null, "", `#${name}`);
  document.title = name === "play" ? text().title : `${title} · ${text().title}`;
  fill(
    byId("screen"),
    html("h1", { class: "visually-hidden" }, title),
    loaded?.[0].mount({ signal, query }) ??
      html("p", { class: "splash", role: "alert" }, text().screenFailed),
  );
}
