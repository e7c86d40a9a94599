// Finds or installs Chromium for the browser tests.

import { existsSync } from "node:fs";
import { say } from "./project.js";
import { attempt, runTool, which } from "./run.js";

/** The system's Chromium, if it has one. Otherwise Playwright uses its own. */
export function systemChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return process.env.CHROMIUM || names.map(which).find(Boolean);
}

/** Chromium without its windows, if the system has that too. Tests run in half the time. */
export function lightChromium() {
  return process.env.CHROMIUM || which("chromium-headless-shell") || systemChromium();
}

/**
 * Installs Debian packages, where that needs no password.
 * @param {string[]} packages
 */
export function installFromApt(...packages) {
  if (process.getuid?.() === 0 && which("apt-get") && attempt("apt-get", "update")) {
    attempt("apt-get", "install", "--yes", "--no-install-recommends", ...packages);
  }
}

export async function ensureChromium() {
  const { chromium } = await import("@playwright/test");
  if (systemChromium() || existsSync(chromium.executablePath())) return;
  say("Installing Chromium (once; a minute or two)");
  // The font makes Japanese take up the room that it does for players.
  installFromApt("chromium", "fonts-noto-cjk");
  // By itself, since not every distribution has it.
  installFromApt("chromium-headless-shell");
  if (!systemChromium()) runTool("playwright", "install", "chromium");
}
