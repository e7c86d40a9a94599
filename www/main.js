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

/** @import { Destinations } from "./shell/router.js" */

/** Modules use the engine as they load, so this comes before any of them but Play's. */
async function fullEngine() {
  const { engineReady } = await import("./full-engine.js");
  await engineReady;
}

const TABLE_STYLES = ["table", "dialogs", "felt/felt", "felt/seat", "felt/crowd", "felt/faces"];

/** @type {Destinations["screens"]} */
const SCREENS = {
  play: { main: true, styles: ["play", "stage"], load: () => import("./play/screen.js") },
  daily: {
    within: "play",
    styles: ["play", "stage", "daily/daily"],
    load: () => fullEngine().then(() => import("./play/daily/screen.js")),
  },
  trainer: {
    main: true,
    styles: ["trainer", "picker", "machine", "glass", "tools", "editor/editor", "strategy"],
    load: () => fullEngine().then(() => import("./trainer/screen.js")),
  },
  table: {
    main: true,
    styles: [...TABLE_STYLES, "coach/coach"],
    load: () => fullEngine().then(() => import("./table/screen.js")),
  },
  room: {
    within: "table",
    styles: [...TABLE_STYLES, "coach/coach", "room/room", "room/chat"],
    load: () => fullEngine().then(() => import("./table/room/screen.js")),
  },
  deck: {
    main: false,
    styles: ["deck"],
    load: () => fullEngine().then(() => import("./deck/screen.js")),
  },
  janken: {
    main: false,
    styles: ["janken"],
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
async function applyPreferences({ language, four_colours, shortcuts, sound }) {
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
