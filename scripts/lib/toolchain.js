// Finds or installs what a build needs: first from PATH, then the quick way, then the slow one.

import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { attempt, fail, output, root, run, say, which } from "./run.js";

const TARGET = "wasm32-unknown-unknown";

/** Outside the checkout, so that every clone shares it. */
const cache = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache"), "draw-poker");

/** Builds pkg/, installing the tools for that if they are missing. */
export function buildWasm() {
  ensureBuildTools();
  ensureWasmPack();
  say("Building pkg/ (about a minute the first time)");
  run("wasm-pack", "build", "--target", "web");
}

export function ensureBuildTools() {
  if (!which("cargo")) fail("Rust is needed. Install it from https://rustup.rs and try again.");
  ensureTarget();
  ensureWasmBindgen();
}

export function ensureNodeModules() {
  const installed = path.join(root, "node_modules", ".package-lock.json");
  const wanted = path.join(root, "package-lock.json");
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(wanted).mtimeMs) return;
  say("Installing the development packages");
  run("npm", "ci", "--include=dev", "--ignore-scripts");
}

export function ensureLinters() {
  if (output("cargo", "fmt", "--version") && output("cargo", "clippy", "--version")) return;
  say("Installing rustfmt and clippy");
  run("rustup", "component", "add", "rustfmt", "clippy");
}

function ensureTarget() {
  const present = () => existsSync(output("rustc", "--print", "target-libdir", "--target", TARGET));
  if (present()) return;
  say(`Adding Rust's ${TARGET} target`);
  if (attempt("rustup", "target", "add", TARGET)) return;
  const folder = useCached("rust");
  if (present() || fromConda(folder, "rust=1.96.0", `rust-std-${TARGET}=1.96.0`)) return;
  fail(`Rust's ${TARGET} target is missing. Add it the way that Rust was installed here.`);
}

function ensureWasmPack() {
  const folder = useCached("wasm-pack");
  if (which("wasm-pack")) return;
  say("Installing wasm-pack (once; a few minutes if it has to be compiled)");
  if (!fromConda(folder, "wasm-pack")) fromCrates(folder, "wasm-pack");
}

function ensureWasmBindgen() {
  const lock = readFileSync(path.join(root, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1];
  const folder = useCached(`wasm-bindgen-${version}`);
  if (output("wasm-bindgen", "--version").split(" ")[1] === version) return;
  say(`Compiling wasm-bindgen ${version} (once; a few minutes)`);
  fromCrates(folder, `wasm-bindgen-cli@${version}`, "--bin", "wasm-bindgen");
}

/**
 * Puts a folder of the cache first on PATH, whether or not it exists yet.
 * @param {string} name
 */
function useCached(name) {
  const folder = path.join(cache, name);
  process.env.PATH = path.join(folder, "bin") + path.delimiter + process.env.PATH;
  return folder;
}

/**
 * @param {string} folder
 * @param {string[]} packages
 */
function fromConda(folder, ...packages) {
  const args = ["create", "--yes", "--prefix", folder, "--channel", "conda-forge", ...packages];
  return which("micromamba") !== undefined && attempt("micromamba", ...args);
}

/**
 * @param {string} folder
 * @param {string[]} crate
 */
function fromCrates(folder, ...crate) {
  // Unoptimised tools compile several times sooner, and have little to do on a crate this small.
  const args = ["install", ...crate, "--debug", "--root", folder];
  if (attempt("cargo", ...args, "--locked")) return;
  say("Its locked dependencies are not all available, so trying compatible ones");
  run("cargo", ...args);
}
