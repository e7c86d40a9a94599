// npm run deploy: builds the release, and puts it online.

import { deploy } from "../server/deploy.js";
import { readDeployOptions } from "../server/options.js";
import { DEPLOYED } from "./lib/sites.js";

const options = readDeployOptions(process.argv.slice(2));
await import("./dist.js");
deploy(options, DEPLOYED);
