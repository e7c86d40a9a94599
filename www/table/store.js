import { engine } from "../full-engine.js";
import { Store } from "../shell/store.js";

/** @import { TableScreenAction, TableScreenView } from "../../pkg/draw_poker.js" */

export const tables = new engine.InternalTable();

/** @type {Store<TableScreenAction, TableScreenView>} */
export const store = new Store(tables);
