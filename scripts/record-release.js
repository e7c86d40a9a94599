// node scripts/record-release.js <checkout>: records the answers of a release, built in that
// checkout, for tests/api/release.test.js to hold later ones to.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { fail, root } from "./lib/project.js";

const checkout = process.argv[2] ?? fail("Name a checkout of the release, with pkg/ built.");
const { version } = JSON.parse(readFileSync(path.join(checkout, "package.json"), "utf8"));
const file = path.join(root, "tests", "fixtures", "releases", `${version}.json`);
if (existsSync(file)) fail(`${version} has been recorded already, in ${file}`);

// By URL, so that tsc does not follow it into the tests, which have no types.
const { observe } = await import(pathToFileURL(`${root}/tests/api/release/observe.js`).href);
const lines = Object.entries(await observe(checkout)).map(
  ([label, answer]) => `${JSON.stringify(label)}: ${JSON.stringify(answer)}`,
);
writeFileSync(file, `{\n${lines.join(",\n")}\n}\n`);
console.log(`Recorded ${lines.length} answers in ${file}`);
