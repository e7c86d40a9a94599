// Finds or installs what the checks and releases need, beyond what playing does.

import { say } from "./project.js";
import { run, which } from "./run.js";
import { step } from "./step.js";
import { ask, fromConda, useCached } from "./wasm.js";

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
