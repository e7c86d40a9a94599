// npm start

import path from "node:path";
import { readOptions } from "../server/options.js";
import { ensureServerPackages } from "./lib/packages.js";
import { root } from "./lib/project.js";
import { CHECKOUT } from "./lib/server.js";
import { buildWasm } from "./lib/wasm.js";

const options = readOptions(process.env.PORT || undefined);

ensureServerPackages();
await buildWasm();
// It needs the package that may only now have been installed.
const { runServer } = await import("../server/run.js");
console.log();
await runServer(options, { folder: root, only: CHECKOUT }, path.join(root, "pkg"));
