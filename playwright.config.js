import { defineConfig } from "@playwright/test";
import { lightChromium } from "./scripts/lib/browser.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  use: {
    locale: "en-US",
    viewport: { width: 1280, height: 800 },
    launchOptions: {
      executablePath: lightChromium(),
      // Where there is no GPU, imitating one takes a tenth of the run.
      args: ["--disable-gpu", "--disable-software-rasterizer"],
    },
  },
});
