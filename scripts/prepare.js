// npm runs this when it packs the package or installs it from git, both of which need a release.
// It also runs on a plain install in the checkout, which does not.

import path from "node:path";
import { root } from "./lib/project.js";

const installing = ["install", "ci"].includes(process.env.npm_command ?? "");
const here = path.relative(process.env.INIT_CWD ?? root, root) === "";
if (!(installing && here)) await import("./dist.js");
