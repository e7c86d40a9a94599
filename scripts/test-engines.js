// npm run test:engines: plays the built site in Firefox and WebKit, on Linux.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { USUAL_LIMITS } from "../server/limits.js";
import { installFromApt } from "./lib/browser.js";
import { ensureNodeModules } from "./lib/packages.js";
import { fail, root, say } from "./lib/project.js";
import { which } from "./lib/run.js";

const PACKAGES = ["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth"];
const TIME_LIMIT_MS = 120_000;

function findBrowsers() {
  const folders = readdirSync("/usr/lib").flatMap((lib) =>
    ["4.1", "4.0"].map((api) => `/usr/lib/${lib}/webkit2gtk-${api}`),
  );
  const webkit = folders.map((folder) => `${folder}/MiniBrowser`).find(existsSync);
  const firefox = which("firefox") ?? which("firefox-esr");
  return firefox && webkit && which("xvfb-run") ? { firefox, webkit } : undefined;
}

/**
 * Opens the test page, and gives what it reports.
 * @param {string} command
 * @param {string[]} args
 */
async function playIn(command, ...args) {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (listener.address());
  const url = `${site}engines/?report=${port}`;
  // In a process group of its own, so that its helpers end with it.
  const browser = spawn(command, [...args, url], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, HOME: home },
  });
  const result = await once(listener, "request", {
    signal: AbortSignal.timeout(TIME_LIMIT_MS),
  }).then(
    ([request]) => text(request),
    () => "failed: it reported nothing",
  );
  if (browser.pid && browser.exitCode === null) {
    process.kill(-browser.pid);
    await once(browser, "exit");
  }
  listener.close().closeAllConnections();
  return result;
}

ensureNodeModules();
if (!findBrowsers()) installFromApt(...PACKAGES);
const { firefox, webkit } =
  findBrowsers() ?? fail(`This needs the Debian packages ${PACKAGES.join(", ")}.`);
await import("./dist.js");
const { runServer } = await import("../server/run.js");
const home = mkdtempSync(path.join(tmpdir(), "draw-poker-"));
const [folder, data] = ["site", "rooms"].map((name) => path.join(home, name));
cpSync(path.join(root, "dist"), folder, { recursive: true });
cpSync(path.join(root, "tests", "engines"), path.join(folder, "engines"), { recursive: true });
// The server gives out only the kinds of file that the site has.
const history = path.join(root, "tests", "histories", "evening.txt");
cpSync(history, path.join(folder, "engines", "evening.html"));
const options = { port: 0, host: "127.0.0.1", data, rooms: 2, origins: [], limits: USUAL_LIMITS };
const site = await runServer(options, { folder }, path.join(root, "lib", "server"));
// The page is at an IP address, so without DNS Firefox can reach it and nothing else.
writeFileSync(path.join(home, "user.js"), 'user_pref("network.dns.disabled", true);\n');

say("Playing in other browser engines");
const results = {
  Firefox: await playIn(firefox, "--headless", "--no-remote", "--profile", home),
  WebKit: await playIn("xvfb-run", "--auto-servernum", webkit),
};
rmSync(home, { recursive: true, force: true, maxRetries: 5 });
for (const [name, result] of Object.entries(results)) console.log(`${name} ${result}`);
if (Object.values(results).some((result) => !result.startsWith("ok"))) fail("An engine failed.");
process.exit();
