// Puts the shell together and shows the first screen.

import { engineReady } from "./engine.js";
import { watchFocus } from "./shell/keys.js";
import { chooseLanguage } from "./shell/languages.js";
import { renderMasthead } from "./shell/masthead.js";
import { renewNotices } from "./shell/notices.js";
import { keepForOffline } from "./shell/offline.js";
import { showOutcomeFromBeforeReload } from "./shell/outcomes.js";
import { preferences, watchPreferences } from "./shell/preferences.js";
import { currentScreen, routeTo, showScreen } from "./shell/router.js";
import { closeDialogs } from "./ui/dialog.js";
import { byId } from "./ui/dom.js";
import { guardPresses } from "./ui/press-guard.js";
import { useSound } from "./ui/sound.js";

/** @import { Destinations, Route, Screen } from "./shell/router.js" */

/** Modules use the engine as they load, so this comes before any of them but Play's. */
async function fullEngine() {
  const { engineReady } = await import("./full-engine.js");
  await engineReady;
}

/** @type {(folder: string, ...sheets: string[]) => string[]} */
const inFolder = (folder, ...sheets) => sheets.map((sheet) => `${folder}/${sheet}`);

const TABLE_STYLES = [
  ...inFolder("table", "table", "dialogs"),
  ...inFolder("table/felt", "felt", "seat", "crowd", "faces"),
  ...inFolder("table/coach", "coach", "corners", "hint"),
];

/** @type {(load: () => Promise<Screen>, ...styles: string[]) => Route} */
const underLearn = (load, ...styles) => ({
  under: "learn",
  styles: [...TABLE_STYLES, ...inFolder("learn", "learn", ...styles)],
  load: () => fullEngine().then(load),
});

/** @type {Destinations["screens"]} */
const SCREENS = {
  play: { styles: ["play/play", "play/stage"], load: () => import("./play/screen.js") },
  daily: {
    under: "play",
    styles: inFolder("play", "play", "stage", "daily/daily"),
    load: () => fullEngine().then(() => import("./play/daily/screen.js")),
  },
  table: { styles: TABLE_STYLES, load: () => fullEngine().then(() => import("./table/screen.js")) },
  room: {
    under: "table",
    styles: [...TABLE_STYLES, ...inFolder("table/room", "room", "chat")],
    load: () => fullEngine().then(() => import("./table/room/screen.js")),
  },
  learn: { ...underLearn(() => import("./learn/screen.js"), "lessons/lesson"), under: undefined },
  circuit: underLearn(() => import("./learn/circuit/screen.js"), "circuit/circuit"),
  puzzles: underLearn(() => import("./learn/puzzles/screen.js")),
  rating: underLearn(() => import("./learn/rating/screen.js")),
  study: underLearn(() => import("./learn/study/screen.js"), "study/study"),
  trainer: {
    styles: [
      ...inFolder("trainer", "trainer", "picker", "machine", "glass", "tools"),
      ...inFolder("trainer", "editor/editor", "strategy"),
    ],
    load: () => fullEngine().then(() => import("./trainer/screen.js")),
  },
  deck: {
    under: "more",
    styles: ["deck/deck"],
    load: () => fullEngine().then(() => import("./deck/screen.js")),
  },
  janken: {
    under: "more",
    styles: ["janken/janken"],
    load: () => fullEngine().then(() => import("./janken/screen.js")),
  },
};

const loadSavedData = () => fullEngine().then(() => import("./saves/dialog.js"));

function render() {
  renewNotices();
  renderMasthead(currentScreen());
  return showScreen();
}

async function onNavigation() {
  closeDialogs();
  await render();
  // Off the link that was pressed, so that Enter now goes to the screen's main button.
  byId("screen").focus({ preventScroll: true });
}

/** @param {import("../pkg/draw_poker.js").Preferences} chosen */
async function applyPreferences({ language, four_colours, shortcuts, sound, back, cloth }) {
  Object.assign(document.body.dataset, { back, cloth });
  useSound(sound);
  document.body.classList.toggle("four-colours", four_colours);
  document.body.classList.toggle("no-shortcuts", !shortcuts);
  if (!(await chooseLanguage(language))) return;
  closeDialogs();
  render();
}

export async function start() {
  routeTo({ screens: SCREENS, loadSavedData });
  await engineReady;
  guardPresses();
  watchFocus();
  await chooseLanguage(preferences().language);
  const firstScreen = render();
  showOutcomeFromBeforeReload();
  watchPreferences(applyPreferences);
  addEventListener("hashchange", onNavigation);
  await firstScreen;
  keepForOffline();
}
