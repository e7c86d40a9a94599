// Finds or installs Chromium for the browser tests.

import { existsSync } from "node:fs";
import { attempt, runTool, say, which } from "./run.js";

/** The system's Chromium, if it has one. Otherwise Playwright uses its own. */
export function systemChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return process.env.CHROMIUM || names.map(which).find(Boolean);
}

export async function ensureChromium() {
  const { chromium } = await import("@playwright/test");
  if (systemChromium() || existsSync(chromium.executablePath())) return;
  say("Installing Chromium (once; a minute or two)");
  if (process.getuid?.() === 0 && which("apt-get") && attempt("apt-get", "update")) {
    // The font makes Japanese take up the room that it does for players.
    attempt("apt-get", "install", "--yes", "--no-install-recommends", "chromium", "fonts-noto-cjk");
  }
  if (!systemChromium()) runTool("playwright", "install", "chromium");
}
