import { engine } from "../full-engine.js";
import { Store } from "../shell/store.js";
import { fetchStrategy } from "./strategy-file.js";

/** @import { TableScreenAction, TableScreenView } from "../../pkg/draw_poker.js" */

/** @type {Store<TableScreenAction, TableScreenView>} There once `storeReady` has resolved. */
export let store;

/** Without it the lone opponent plays by rules, as those at larger tables do. */
export let hasStrategy = false;

async function open() {
  try {
    engine.InternalTable.load_strategy(await fetchStrategy());
    hasStrategy = true;
  } catch {
    // The screen says so.
  }
  store = new Store(new engine.InternalTable());
}

export const storeReady = open();
