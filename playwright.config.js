import { defineConfig } from "@playwright/test";
import { lightChromium } from "./scripts/lib/browser.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  // One more than a small machine has cores, since tests spend some of their time waiting.
  workers: 3,
  reporter: "list",
  use: {
    locale: "en-US",
    viewport: { width: 1280, height: 800 },
    launchOptions: { executablePath: lightChromium() },
  },
});
