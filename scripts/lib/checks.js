// The checks that `npm run check` and `npm test` share.

import { readdirSync } from "node:fs";
import path from "node:path";
import { root } from "./project.js";
import { run, runTool } from "./run.js";
import { TARGET } from "./wasm.js";

/** Formatting, Biome's lints and the page's import order, none of which needs a build. */
export function checkStyle() {
  runTool("biome", "ci", "--error-on-warnings");
  run(process.execPath, "scripts/import-order.js");
  run("cargo", "fmt", "--check", "--all");
  run("cargo", "fmt", "--check", "--manifest-path", "fuzz/Cargo.toml");
}

/** @param {string[]} scope */
export function clippy(...scope) {
  run("cargo", "clippy", ...scope, "--", "--deny", "warnings");
}

/** Natively, and for wasm, where the exports are. */
export function lintWorkspace() {
  clippy("--locked", "--all-targets", "--workspace");
  clippy("--locked", "--all-targets", "--target", TARGET);
}

/** The page's types come from pkg/, so that must have been built. */
export function checkTypes() {
  runTool("tsc", "--project", "jsconfig.json");
  runTool("tsc", "--project", "server/cloudflare/jsconfig.json");
}

/** @param {string[]} folders */
export function nodeTests(...folders) {
  return folders
    .flatMap((folder) => readdirSync(path.join(root, folder)).map((name) => `${folder}/${name}`))
    .filter((file) => file.endsWith(".test.js"));
}
