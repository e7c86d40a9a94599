// Checks that imports run one way, in the crate and in the page.

import { crateFaults } from "./imports/crate.js";
import { pageFaults } from "./imports/page.js";
import { fail, root } from "./lib/project.js";

const project = process.argv[2] ?? root;
const faults = [...crateFaults(project), ...(await pageFaults(project))];
if (faults.length > 0) fail(`${faults.join("\n")}\n\nThe order is in docs/architecture.md.`);
