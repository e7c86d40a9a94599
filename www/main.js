// Puts the shell together and shows the first screen.

import { engineReady } from "./engine.js";
import { chooseLanguage } from "./shell/languages.js";
import { renderMasthead } from "./shell/masthead.js";
import { renewNotices, showNoticeFromBeforeReload } from "./shell/notices.js";
import { keepForOffline } from "./shell/offline.js";
import { preferences, watchPreferences } from "./shell/preferences.js";
import { currentScreen, showScreen } from "./shell/router.js";
import { closeDialogs } from "./ui/dialog.js";
import { byId } from "./ui/dom.js";
import { guardPresses } from "./ui/press-guard.js";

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
async function applyPreferences({ language, four_colours, shortcuts }) {
  document.body.classList.toggle("four-colours", four_colours);
  document.body.classList.toggle("no-shortcuts", !shortcuts);
  if (!(await chooseLanguage(language))) return;
  closeDialogs();
  render();
}

export async function start() {
  await engineReady;
  guardPresses();
  await chooseLanguage(preferences().language);
  const firstScreen = render();
  showNoticeFromBeforeReload();
  watchPreferences(applyPreferences);
  addEventListener("hashchange", onNavigation);
  await firstScreen;
  keepForOffline();
}
