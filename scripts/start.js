// npm start

import { fail, root, say } from "./lib/run.js";
import { CHECKOUT, explainFailure, serve } from "./lib/server.js";
import { buildWasm } from "./lib/toolchain.js";

const port = Number(process.env.PORT || 8080);

buildWasm();
const { url } = await serve(root, { port, only: CHECKOUT }).catch((error) =>
  fail(explainFailure(error, "PORT=8081 npm start")),
);
say(`Draw Poker is at ${url} (Ctrl+C stops it)`);
