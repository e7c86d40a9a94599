// Finds or installs what the checks and releases need, beyond what playing does.

import { execSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { root, say } from "./project.js";
import { run, which } from "./run.js";
import { step } from "./step.js";
import { ask, fromConda, useCached } from "./wasm.js";

export function ensureNodeModules() {
  const installed = path.join(root, "node_modules", ".package-lock.json");
  const wanted = path.join(root, "package-lock.json");
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(wanted).mtimeMs) return;
  say("Installing the development packages");
  // Through a shell, which can start npm anywhere, since this is what installs cross-spawn.
  execSync("npm ci --include=dev --ignore-scripts", { cwd: root, stdio: "inherit" });
}

export function ensureLinters() {
  if (ask("cargo", "fmt", "--version") && ask("cargo", "clippy", "--version")) return;
  say("Installing rustfmt and clippy");
  run("rustup", "component", "add", "rustfmt", "clippy");
}

/** For the test that a plain `wasm-pack build` plays. */
export async function ensureWasmPack() {
  const folder = useCached("wasm-pack", "bin");
  if (!which("wasm-pack")) await fromConda(folder, "wasm-pack");
  if (which("wasm-pack")) return;
  // Unoptimised, it compiles several times sooner.
  const install = ["install", "wasm-pack", "--locked", "--debug", "--root", folder];
  await step("Compiling wasm-pack", "cargo", ...install);
}
