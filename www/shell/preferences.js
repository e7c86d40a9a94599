// Choices that hold on every screen, and the dialog that changes them.

import { engine } from "../engine.js";
import { button, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { openSavedData } from "./router.js";
import { Store } from "./store.js";
import { text } from "./text.js";

export const preferences = new Store(new engine.InternalPreferences());

/** @param {Partial<typeof preferences.view>} change */
export function prefer(change) {
  preferences.act({ ...preferences.view, ...change });
}

export function openSettings() {
  const { four_colours, shortcuts } = preferences.view;
  openDialog(
    text().settings,
    toggle({ ...text().fourColours, checked: four_colours }, (on) => prefer({ four_colours: on }))
      .element,
    toggle({ ...text().shortcuts, checked: shortcuts }, (on) => prefer({ shortcuts: on })).element,
    button("outline", openSavedData, text().savedData),
    html("small", {}, text().privacy),
  );
}
