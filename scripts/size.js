// npm run size: what a browser downloads from dist/, and what is deployed, gzipped, against the budgets.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { serve } from "../server/static-files.js";
import { systemChromium } from "./lib/browser.js";
import { fail, root } from "./lib/project.js";

const folder = path.join(root, "dist");
/** Its budget is the most that Cloudflare's free plan takes. */
const WORKER = ["../lib/server/worker.js", "../lib/server/draw_poker_bg.wasm"];

/** @param {Iterable<string>} files */
const kilobytes = (files) =>
  [...files].reduce(
    (sum, file) => sum + gzipSync(readFileSync(path.join(folder, file))).length,
    0,
  ) / 1000;

async function loadedBeforePlay() {
  const site = await serve({ folder });
  const browser = await chromium.launch({ executablePath: systemChromium() });
  // The rest is fetched for offline play only once the hand is on the table.
  const page = await browser.newPage({ serviceWorkers: "block" });
  /** @type {Set<string>} */
  const files = new Set();
  page.on("request", (request) => files.add(request.url().replace(site.url, "") || "index.html"));
  await page.goto(site.url);
  await page.locator(".hand").waitFor();
  await browser.close();
  site.close();
  return files;
}

const entries = readdirSync(folder, { recursive: true, encoding: "utf8" });
const everything = entries.filter((file) => path.extname(file) && file !== "draw-poker.html");
const rows = [
  { what: "Before the first hand", size: kilobytes(await loadedBeforePlay()), budget: 150 },
  { what: "The whole site", size: kilobytes(everything), budget: 4000 },
  { what: "The rooms' Worker", size: kilobytes(WORKER), budget: 3000 },
];
for (const { what, size, budget } of rows)
  console.log(`${what}: ${size.toFixed(1)} KB of ${budget}`);
if (rows.some(({ size, budget }) => size > budget)) fail("Over budget.");
