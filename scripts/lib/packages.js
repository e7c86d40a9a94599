// Installs the npm packages: those that the server needs, or all that the checks do.

import { execSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { fail, root, say } from "./project.js";

/** @param {string} name */
const isInstalled = (name) => existsSync(path.join(root, "node_modules", name));

/**
 * @param {"--include=dev" | "--omit=dev"} which
 * @param {string} cwd
 */
function install(which, cwd = root) {
  const command = `npm ci ${which} --ignore-scripts --no-audit --no-fund`;
  try {
    // Through a shell, which can start npm anywhere, since this is what installs cross-spawn.
    execSync(command, { cwd, stdio: ["ignore", "ignore", "inherit"] });
  } catch {
    fail(`This failed: ${command}`);
  }
}

export function ensureServerPackages() {
  const { dependencies } = JSON.parse(readFileSync(path.join(root, "package.json"), "utf8"));
  if (Object.keys(dependencies).every(isInstalled)) return;
  console.log("Installing the server's packages...");
  // An install starts from nothing, and would take away a developer's packages.
  install(isInstalled("cross-spawn") ? "--include=dev" : "--omit=dev");
}

/** @param {string} folder */
function isCurrent(folder) {
  const changed = (/** @type {string} */ file) =>
    statSync(path.join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return changed("node_modules/.package-lock.json") >= changed("package-lock.json");
}

export function ensureNodeModules() {
  if (isInstalled("cross-spawn") && isCurrent(root)) return;
  say("Installing the development packages");
  install("--include=dev");
}

export function ensureWorkerd() {
  const folder = path.join(root, "scripts", "workerd");
  if (isCurrent(folder)) return;
  say("Installing workerd, for the rooms' tests");
  install("--omit=dev", folder);
}
