// Whatever destroys saved data asks first, and keeps a copy of it until the tab is closed.

import { engine } from "../full-engine.js";
import { confirmFirst } from "../ui/dialog.js";
import { showNotice } from "./notices.js";
import { reloadAfter, undoButton } from "./outcomes.js";
import { text } from "./text.js";

/**
 * What was saved before something was done.
 * @typedef {object} Copy
 * @property {string} verb What was done, in the words of its button.
 * @property {number} time
 * @property {import("../../pkg/draw_poker.js").Snapshot} saves
 */

/**
 * @typedef {object} Deed
 * @property {string} verb
 * @property {string} warning
 * @property {string[]} roots The keys in `localStorage` that it changes, with all under them.
 */

const KEY = "draw-poker-undo";

/** @returns {Copy[]} From the earliest. */
export function copies() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}

/**
 * Keeps as many of the latest as there is room for, and tells whether that is any.
 * @param {Copy[]} all
 * @returns {boolean}
 */
function keep(all) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(all));
    return true;
  } catch {
    return all.length > 1 && keep(all.slice(1));
  }
}

/** @type {(verb: string, roots: string[]) => Copy} */
const copyOf = (verb, roots) => ({
  verb,
  time: Date.now(),
  saves: engine.InternalSaves.snapshot(roots),
});

/** @param {Copy["saves"]} saves */
const isEmpty = (saves) => Object.keys(saves.texts).length === 0;

/**
 * @param {Deed} deed
 * @param {(canUndo: boolean) => boolean} action Tells whether it was done.
 */
export function destroy({ verb, warning, roots }, action) {
  confirmFirst(verb, warning, () => {
    const [earlier, copy] = [copies(), copyOf(verb, roots)];
    const isKept = !isEmpty(copy.saves) && keep([...earlier, copy]);
    const proceed = () => action(isKept) || keep(earlier);
    if (isKept || isEmpty(copy.saves)) proceed();
    else confirmFirst(verb, text().undo.noRoom, proceed);
  });
}

/**
 * The same for a change to one screen's record, which is followed by an offer to undo it.
 * @param {{ verb: string, warning: string, record: string }} deed
 * @param {() => unknown} action It gives `false` if it was refused.
 */
export function destroyPartOf({ verb, warning, record }, action) {
  destroy({ verb, warning, roots: [`draw-poker.${record}`] }, (canUndo) => {
    if (action() === false) return false;
    if (canUndo) showNotice(text().undo.done(verb), undoButton());
    return true;
  });
}

/**
 * Brings a copy back. What it replaces becomes a copy in turn, so this destroys nothing either.
 * @param {number} [place] In `copies()`. Without it, the latest.
 */
export function undo(place = copies().length - 1) {
  const all = copies();
  const { saves } = all[place];
  const replaced = copyOf(text().undo.verb, saves.roots);
  if (!engine.InternalSaves.put_back(saves)) return false;
  keep([...all.filter((_, index) => index !== place), replaced]);
  reloadAfter("undone", false);
  return true;
}
