import { engine } from "../full-engine.js";
import { Store } from "../shell/store.js";
import { fetchStrategy } from "./strategy-file.js";

/** Without it the lone opponent plays by rules, as those at larger tables do. */
export const hasStrategy = await fetchStrategy()
  .then((file) => engine.InternalTable.load_strategy(file))
  .then(
    () => true,
    () => false,
  );

export const store = new Store(new engine.InternalTable());
