// A screen's state lives in Rust, which also saves it. This passes actions in and views out.

import { warnAboutSaving } from "./save-warnings.js";

/** @import { SaveNotice } from "../../pkg/draw_poker.js" */

/**
 * @template Action, View
 * @typedef {object} Handle
 * @property {() => View} view
 * @property {(action: Action) => View} act
 * @property {() => string[]} record Its name and text.
 * @property {() => SaveNotice[]} notices
 */

/** Firefox asks the player before it keeps storage for good, so wait for a few hands. */
const ACTIONS_WORTH_KEEPING = 20;

/** @type {Map<string, Pick<Handle<never, unknown>, "record" | "notices">>} By record name. */
const handles = new Map();

/** The records of the screens opened so far, as they stand in memory. */
export const openRecords = () => [...handles.values()].map((handle) => handle.record());

/** Brings the warnings about all those records up to date. */
export function reportSaving() {
  for (const [name, handle] of handles) warnAboutSaving(name, handle.notices());
}

/** @template Action, View */
export class Store {
  #handle;
  #actions = 0;
  /** @type {Set<(view: View) => unknown>} */
  #listeners = new Set();

  /** @param {Handle<Action, View>} handle */
  constructor(handle) {
    this.#handle = handle;
    this.view = handle.view();
    const [name] = handle.record();
    handles.set(name, handle);
    // Another tab has saved, or may have while this one was frozen.
    for (const event of ["storage", "pageshow"]) {
      addEventListener(event, () => this.#publish(handle.view()));
    }
  }

  /**
   * Throws if the engine refuses, in which case nothing has changed.
   * @param {Action} action
   */
  act(action) {
    this.#publish(this.#handle.act(action));
    this.#actions += 1;
    // Safari may otherwise drop the saves after a week away. It is absent on plain http.
    if (this.#actions === ACTIONS_WORTH_KEEPING) navigator.storage?.persist();
  }

  /**
   * Calls `listener` now and after every change, until `signal`.
   * @param {(view: View) => unknown} listener
   * @param {AbortSignal} [signal]
   */
  subscribe(listener, signal) {
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
    listener(this.view);
    reportSaving();
  }

  /** @param {View} view */
  #publish(view) {
    this.view = view;
    for (const listener of this.#listeners) listener(view);
    reportSaving();
  }
}
