// npm run test:package: uses the last commit as other people would, from outside the checkout.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { ensureChromium, systemChromium } from "./lib/browser.js";
import { ensureNodeModules } from "./lib/packages.js";
import { root, say } from "./lib/project.js";
import { output, run } from "./lib/run.js";
import { targetFolder } from "./lib/wasm.js";

const USAGE = `import { new_game, toggle, draw, hand_json } from "draw-poker";
new_game({ cards: "Ks Kh 4d 4c 9s Kd" });
toggle(2);
console.log(draw().category, JSON.parse(hand_json()).phase);`;

const scratch = mkdtempSync(path.join(tmpdir(), "draw-poker-"));
const gitUrl = pathToFileURL(root).href;
const folders = (process.env.PATH ?? "").split(path.delimiter);
const withoutRust = {
  PATH: folders.filter((folder) => !folder.includes("cargo")).join(path.delimiter),
};

/**
 * Makes a project, and gives a way to run commands in it.
 * @param {string} name
 * @param {Record<string, string>} files
 * @param {Record<string, string>} env
 */
function project(name, files, env) {
  const cwd = path.join(scratch, name);
  mkdirSync(cwd);
  for (const [file, contents] of Object.entries(files))
    writeFileSync(path.join(cwd, file), contents);
  /** @type {(command: string, ...args: string[]) => string} */
  return (command, ...args) => output(command, args, { cwd, env: { ...process.env, ...env } });
}

/** @type {(script: string, env: Record<string, string>) => Promise<void>} */
async function playRoom(script, env) {
  const { startServer } = await import("./rooms/child.js");
  const { playHand, startRoom } = await import("./rooms/guest.js");
  const server = await startServer({ script, env: { ...process.env, ...env } });
  try {
    const page = await fetch(server.url);
    assert.equal(page.headers.get("content-encoding"), "gzip");
    assert.match(await page.text(), /Draw Poker/);
    const guests = await startRoom(server.url, 3);
    await playHand(guests);
    assert.equal(guests[0].view?.game?.table.seats.filter(({ cards }) => cards).length, 3);
  } finally {
    await server.kill();
  }
}

/** @type {(name: string, source: string, env: Record<string, string>) => Promise<void>} */
async function useFromNpm(name, source, env) {
  const files = {
    "package.json": '{ "type": "module" }',
    "main.js": USAGE,
    "typed.ts": `${USAGE}\n// @ts-expect-error\nnew_game({ rules: "lowball" });`,
    "index.html": '<link rel="icon" href="data:,"><script type="module" src="main.js"></script>',
  };
  const inside = project(name, files, env);
  inside("npm", "install", source, "vite@7");
  assert.equal(inside("node", "main.js"), "full-house done\n");
  assert.match(inside("npm", "exec", "--no", "--", "draw-poker", "--help"), /--port/);
  assert.ok(
    readdirSync(path.join(scratch, name, "node_modules/draw-poker/dist")).includes("index.html"),
  );
  await playRoom(path.join(scratch, name, "node_modules/draw-poker/scripts/cli.js"), env);
  inside(
    "node",
    path.join(root, "node_modules/typescript/bin/tsc"),
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "typed.ts",
  );

  inside("npm", "exec", "--no", "--", "vite", "build", "--logLevel", "error");
  const { serve } = await import("../server/static-files.js");
  const site = await serve({ folder: path.join(scratch, name, "dist") });
  const { chromium } = await import("@playwright/test");
  const browser = await chromium.launch({ executablePath: systemChromium() });
  const page = await browser.newPage();
  const [line] = await Promise.all([page.waitForEvent("console"), page.goto(site.url)]);
  assert.equal(line.text(), "full-house done");
  await browser.close();
  site.close();
}

ensureNodeModules();
await ensureChromium();

say("From the tarball, with no Rust on PATH");
run("npm", "pack", "--loglevel", "error", "--pack-destination", scratch);
await useFromNpm("tarball", path.join(scratch, readdirSync(scratch)[0]), withoutRust);

say("Deploying from the tarball, as a dry run");
const deployed = output("npm", ["exec", "--no", "--", "draw-poker", "deploy", "--dry-run"], {
  cwd: path.join(scratch, "tarball"),
  env: { ...process.env, ...withoutRust },
});
assert.match(deployed, /env\.ROOMS \(Room\).*All is ready/s);

say("From a git URL");
const sharedTarget = { CARGO_TARGET_DIR: targetFolder() };
await useFromNpm("git", `git+${gitUrl}`, sharedTarget);

say("The crate, as a git dependency and packaged");
const manifest = `[package]\nname = "user"\nedition = "2024"\n[[bin]]\nname = "user"\npath = "main.rs"\n[dependencies]\ndraw-poker = { git = "${gitUrl}" }`;
const main = 'fn main() { print!("{}", "ace of spades".parse::<draw_poker::Card>().unwrap()); }';
assert.equal(
  project("crate", { "Cargo.toml": manifest, "main.rs": main }, sharedTarget)(
    "cargo",
    "run",
    "--quiet",
  ),
  "As",
);
run(
  "cargo",
  "package",
  "--workspace",
  "--exclude",
  "train",
  "--exclude",
  "draw-poker-bindgen",
  "--quiet",
  "--allow-dirty",
);

rmSync(scratch, { recursive: true });
say("Every way of installing works");
