// npm start

import { fail, root } from "./lib/project.js";
import { CHECKOUT, explainFailure, serve } from "./lib/server.js";
import { buildWasm } from "./lib/wasm.js";

const port = Number(process.env.PORT || 8080);

await buildWasm();
const { url } = await serve(root, { port, only: CHECKOUT }).catch((error) =>
  fail(explainFailure(error, "PORT=8081 npm start")),
);
console.log(`\nDraw Poker is at ${url} (Ctrl+C stops it)`);
