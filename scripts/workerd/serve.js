// The release on workerd, on loopback, set up as `server/deploy.js` sets it up on Cloudflare.
// With METERED set, its rooms are those of metered.js.

import { readFileSync } from "node:fs";
import path from "node:path";
import { Miniflare } from "miniflare";
import { configuration } from "../../server/deploy.js";
import { readOptions } from "../../server/options.js";
import { DEPLOYED } from "../lib/sites.js";

const { port, host, data, limits } = readOptions();
const config = configuration({ name: "draw-poker", limits }, DEPLOYED);
const objects = config.durable_objects.bindings.map(({ name, class_name }) => [
  name,
  {
    className: class_name,
    useSQLite: config.migrations[0].new_sqlite_classes.includes(class_name),
  },
]);
const metered = /** @type {const} */ ({
  type: "ESModule",
  path: path.join(DEPLOYED.engine, "metered.js"),
  contents: readFileSync(new URL("metered.js", import.meta.url), "utf8"),
});

const workerd = new Miniflare({
  // Otherwise it asks the internet where it is.
  cf: false,
  host,
  port,
  name: config.name,
  compatibilityDate: config.compatibility_date,
  modulesRoot: DEPLOYED.engine,
  modules: [
    ...(process.env.METERED ? [metered] : []),
    { type: "ESModule", path: config.main },
    { type: "CompiledWasm", path: path.join(DEPLOYED.engine, "draw_poker_bg.wasm") },
  ],
  assets: {
    directory: config.assets.directory,
    routerConfig: {
      has_user_worker: true,
      static_routing: { user_worker: config.assets.run_worker_first },
    },
  },
  bindings: config.vars,
  durableObjects: Object.fromEntries(objects),
  durableObjectsPersist: data,
});
process.on("disconnect", () => process.exit());
console.log(String(await workerd.ready));
