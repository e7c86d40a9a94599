#!/usr/bin/env node
// The draw-poker command: serves the built site, and its rooms.

import { existsSync } from "node:fs";
import path from "node:path";
import { readOptions } from "../server/options.js";
import { runServer } from "../server/run.js";
import { fail, root } from "./lib/project.js";

const options = readOptions();
const folder = path.join(root, "dist");
if (!existsSync(folder)) fail("The site has not been built. Run: npm run dist");
await runServer(options, { folder, compress: true }, path.join(root, "lib", "server"));
