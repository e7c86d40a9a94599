// Puts the shell together and shows the first screen.

import { chooseLanguage } from "./shell/languages.js";
import { renderMasthead } from "./shell/masthead.js";
import { clearNotices } from "./shell/notices.js";
import { keepForOffline } from "./shell/offline.js";
import { preferences } from "./shell/preferences.js";
import { currentScreen, showScreen } from "./shell/router.js";
import { closeDialogs } from "./ui/dialog.js";

/** Applies the preferences, and tells whether that changed the language. */
function applyPreferences() {
  const { language, four_colours, shortcuts } = preferences.view;
  document.body.classList.toggle("four-colours", four_colours);
  document.body.classList.toggle("no-shortcuts", !shortcuts);
  return chooseLanguage(language);
}

function render() {
  clearNotices();
  closeDialogs();
  renderMasthead(currentScreen());
  return showScreen();
}

addEventListener("hashchange", async () => {
  await render();
  // Off the link that was pressed, so that Enter now goes to the screen's main button.
  document.getElementById("screen")?.focus({ preventScroll: true });
});

await applyPreferences();
const firstScreen = render();
preferences.subscribe(async () => (await applyPreferences()) && render());
await firstScreen;
keepForOffline();
