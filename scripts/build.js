// npm run build

import { buildWasm } from "./lib/toolchain.js";

buildWasm();
