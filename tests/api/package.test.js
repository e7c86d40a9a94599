// The npm package's module and command, as built. `npm run test:package` tries them installed.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import crossSpawn from "cross-spawn";
import * as published from "draw-poker";
import { root } from "../../scripts/lib/project.js";
import { newFolder } from "../../scripts/rooms/child.js";

const CLI = fileURLToPath(new URL("../../scripts/cli.js", import.meta.url));
const command = (...args) =>
  spawnSync(process.execPath, [CLI, ...args], { encoding: "utf8", timeout: 10_000 });

test("the package exports the public API and nothing else, ready to use", () => {
  const names =
    "Game Janken Table analyze_paytable draw hand_json hold_odds new_game plan_trip play_match rank_hand read_hands toggle";
  assert.deepEqual(Object.keys(published), names.split(" "));
  assert.equal(published.new_game({ cards: "As 2s 3s 4s 5s" }).category, "straight-flush");
});

test("a TypeScript program written against 0.1.0 compiles", () => {
  const options = "--ignoreConfig --strict --noEmit --module nodenext --lib es2023".split(" ");
  const command = ["exec", "--no", "--", "tsc", ...options, "tests/api/release/program.ts"];
  const { status, stdout } = crossSpawn.sync("npm", command, { cwd: root, encoding: "utf8" });
  assert.deepEqual({ status, stdout }, { status: 0, stdout: "" });
});

test("an uncaught error is short, and names its cause and the caller", () => {
  const program = `import { rank_hand } from "draw-poker";
    (function usersOwnFunction() { rank_hand("As Ks"); })();`;
  const { stderr } = spawnSync(process.execPath, ["--input-type=module", "--eval", program], {
    cwd: new URL(".", import.meta.url),
    encoding: "utf8",
  });
  assert.ok(stderr.length < 3_000, `${stderr.length} characters`);
  assert.match(stderr, /at rank_hand .*at usersOwnFunction .*code: 'card-count'/s);
});

test("the command serves the site alone, on loopback, and explains a busy port", async (t) => {
  const server = spawn(process.execPath, [CLI, "--port", "0", "--data", newFolder()]);
  t.after(() => server.kill());
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, "data"));
  const page = await fetch(url);
  assert.equal(page.headers.get("content-encoding"), "gzip");
  assert.match(await page.text(), /<title>Draw Poker/);
  for (const file of ["package.json", "scripts/cli.js", "..%2fpackage.json"]) {
    assert.equal((await fetch(url + file)).status, 404);
  }
  const second = command("--port", port);
  assert.equal(second.status, 1);
  assert.match(second.stderr, new RegExp(`Port ${port} is in use`));
});

test("the command gives help, and names a bad argument", () => {
  assert.match(command("--help").stdout, /--port.*--host/s);
  assert.match(command("--port", "eighty").stderr, /--port must be a whole number.*eighty/);
  assert.match(command("--prot", "1").stderr, /--prot/);
});
