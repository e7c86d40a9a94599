// npm run build

import { buildWasm } from "./lib/wasm.js";

await buildWasm();
