#!/usr/bin/env node
// The draw-poker command: serves the built site and its rooms, or puts them online.

import { existsSync } from "node:fs";
import { deploy } from "../server/deploy.js";
import { readDeployOptions, readOptions } from "../server/options.js";
import { runServer } from "../server/run.js";
import { fail } from "./lib/project.js";
import { DEPLOYED, RELEASE } from "./lib/sites.js";

function ensureBuilt() {
  if (!existsSync(RELEASE.folder)) fail("The site has not been built. Run: npm run dist");
}

const [command, ...flags] = process.argv.slice(2);
if (command === "deploy") {
  const options = readDeployOptions(flags);
  ensureBuilt();
  deploy(options, DEPLOYED);
} else {
  const options = readOptions();
  ensureBuilt();
  await runServer(options, RELEASE, DEPLOYED.engine);
}
