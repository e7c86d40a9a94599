// npm start

import { fail, root, say } from "./lib/run.js";
import { serve } from "./lib/server.js";
import { buildWasm } from "./lib/toolchain.js";

const port = Number(process.env.PORT || 8080);

buildWasm();
try {
  const { url } = await serve(root, port);
  say(`Draw Poker is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
  const cause = code === "EADDRINUSE" ? `Port ${port} is in use` : message;
  fail(`${cause}. Choose another port, as in: PORT=8081 npm start`);
}
