// npm run size: what a browser downloads before the first hand is playable, gzipped.

import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { systemChromium } from "./lib/browser.js";
import { root } from "./lib/run.js";
import { serve } from "./lib/server.js";

const site = await serve(root, 0);
const browser = await chromium.launch({ executablePath: systemChromium() });
const page = await browser.newPage();
/** @type {Promise<number>[]} */
const sizes = [];
page.on("response", (response) => sizes.push(response.body().then((b) => gzipSync(b).length)));
await page.goto(site.url);
await page.locator(".hand").waitFor();
const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
console.log(`${(total / 1000).toFixed(1)} KB gzipped in ${sizes.length} files`);
await browser.close();
site.close();
