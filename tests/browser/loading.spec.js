// When part of the game is slow to arrive, or does not.

import {
  expect,
  expectAccessible,
  link,
  mainButton,
  named,
  openScreen,
  readHand,
  test,
} from "./support.js";

/** Holds back the matching requests, until the function that it gives is called. */
async function stall(page, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

test("a slow screen shows a sign, then a message, and still opens", async ({ page }) => {
  await page.clock.install();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/");
  await readHand(page);
  const release = await stall(page, "**/table/screen.js");
  await link(page, "Table").click();
  await expect(page.locator("#screen")).toContainText("Loading…");
  await page.clock.fastForward(8000);
  await expect(page.getByRole("alert")).toContainText("taking longer");
  await expect(named(page, "Retry")).toBeVisible();
  await expectAccessible(page);
  await openScreen(page, "Deck");
  await expect(page.locator(".spread")).toBeVisible();
  await link(page, "Table").click();
  release();
  await expect(page.locator(".felt")).toContainText("Steady");
});

test("a slow start says so", async ({ page }) => {
  await page.clock.install();
  const release = await stall(page, "**/*.wasm");
  await page.goto("/");
  await expect(page.locator(".spinner")).toBeVisible();
  await page.clock.fastForward(8000);
  await expect(named(page, "Retry")).toBeVisible();
  release();
  await readHand(page);
});

for (const [what, pattern, open, sign] of [
  ["a screen", "**/deck/spread.js", (page) => openScreen(page, "Deck"), "Deal five"],
  ["a language", "**/ja/play.js", (page) => named(page, "日本語").click(), "交換せずに勝負"],
]) {
  test(`${what} that fails to load comes with Retry`, async ({ page, problems }) => {
    await page.goto("/");
    await readHand(page);
    await page.route(pattern, (route) => route.abort(), { times: 1 });
    await open(page);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await named(page, "Retry").click();
    await expect(mainButton(page)).toHaveText(sign);
    for (const problem of problems.splice(0)) expect(problem).toMatch(/Failed to (load|fetch)/);
  });
}

test("a language loads only when it is chosen", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => request.url().includes("/languages/") && requests.push(request));
  await page.goto("/");
  await readHand(page);
  expect(requests).toHaveLength(0);
  await named(page, "日本語").click();
  await expect(mainButton(page)).toHaveText("交換せずに勝負");
  expect(requests).not.toHaveLength(0);
});
