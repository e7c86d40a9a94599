// The imported hands' record, which is opened at first use.

import { engine } from "../../full-engine.js";
import { Store } from "../../shell/store.js";

/** @import { InternalLibrary, LibraryAction, LibraryView } from "../../../pkg/draw_poker.js" */

/** @type {{ hands: InternalLibrary, store: Store<LibraryAction, LibraryView> } | undefined} */
let opened;

export function library() {
  if (!opened) {
    const hands = new engine.InternalLibrary();
    opened = { hands, store: new Store(hands) };
  }
  return opened;
}
