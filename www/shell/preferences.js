// Choices that hold on every screen, and the dialog that changes them.

import { engine } from "../engine.js";
import { button, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { sound } from "../ui/sound.js";
import { openSavedData } from "./router.js";
import { askForLink } from "./share.js";
import { Store } from "./store.js";
import { text } from "./text.js";

/** @import { Preferences } from "../../pkg/draw_poker.js" */

/** @type {Store<Preferences, Preferences> | undefined} */
let opened;

/** Opened at first use, since this module loads before the engine is ready. */
function store() {
  opened ??= new Store(new engine.InternalPreferences());
  return opened;
}

export const preferences = () => store().view;

/**
 * @param {(preferences: Preferences) => unknown} listener Called now and after every change.
 * @param {AbortSignal} [signal]
 */
export const watchPreferences = (listener, signal) => store().subscribe(listener, signal);

/** @param {Partial<Preferences>} change */
export function prefer(change) {
  store().act({ ...preferences(), ...change });
}

/** @param {boolean} on */
export function preferSound(on) {
  prefer({ sound: on });
  sound.cheer("small");
}

export function openSettings() {
  const { four_colours, shortcuts } = preferences();
  openDialog(
    text().settings,
    toggle({ ...text().sound, checked: preferences().sound }, preferSound).element,
    toggle({ ...text().fourColours, checked: four_colours }, (on) => prefer({ four_colours: on }))
      .element,
    toggle({ ...text().shortcuts, checked: shortcuts }, (on) => prefer({ shortcuts: on })).element,
    button("outline", askForLink, text().openLink),
    button("outline", openSavedData, text().savedData),
    html("small", {}, text().privacy),
  );
}
