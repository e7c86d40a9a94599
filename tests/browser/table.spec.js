import { readFile } from "node:fs/promises";
import {
  cards,
  expect,
  expectAccessible,
  LAST_TO_ACT,
  mainButton,
  named,
  readHand,
  resumeTable,
  test,
} from "./support.js";

const option = (page, name) => page.getByRole("radio", { name, exact: true });
const ACTIONS_TO_THE_DRAW = ["call", "check"];

test("a newcomer gets the rules and only the legal actions, and can fold", async ({ page }) => {
  await page.goto("/#table");
  await expect(page.getByText("Call to match the bet")).toBeVisible();
  await expect(page.locator(".actions button:visible")).toHaveText([
    "Fold",
    "Call 1",
    "Raise to 4",
  ]);
  await expectAccessible(page);
  await named(page, "Fold").click();
  await expect(page.locator(".result")).toHaveText("Solver won 2. Nobody else stayed in.");
  await expect(page.getByRole("row", { name: "You -1" })).toBeVisible();
  await expect(page.locator(".seat .backs")).toBeVisible();
  await expect(page.locator(".chart")).toBeVisible();
});

test("hands are played by keyboard to a showdown, reviewed and saved", async ({ page }) => {
  await page.goto("/#table");
  await option(page, "4").check();
  await option(page, "Instant").check();
  await mainButton(page).focus();
  const shownDown = page.locator(".seat .mini-cards:not(.backs)");
  for (let presses = 0; presses < 300 && (await shownDown.count()) === 0; presses++) {
    await page.keyboard.press("Enter");
  }
  await expect(page.locator(".result").first()).toContainText(/won \d+\. .*(beats|split)/);
  await expectAccessible(page);

  await named(page, "Review the last hand").click();
  await expect(page.locator(".reveal li")).toHaveCount(5);
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await named(page, "Save the hand history (PHH)").click();
  expect(await readFile(await (await download).path(), "utf8")).toMatch(/F5CD.* sm /s);
});

test("cards are exchanged as on Play, and a reload resumes with the marks", async ({ page }) => {
  await resumeTable(page, [100, 100], [...ACTIONS_TO_THE_DRAW, { draw: [0, 1, 2] }]);
  await expect(page.locator(".seat")).toContainText("drew 3");
  await cards(page).nth(0).click();
  await page.keyboard.press("2");
  const marked = await readHand(page);
  await page.reload();
  expect(await readHand(page)).toEqual(marked);
  await named(page, "Draw 2 cards").click();
  await expect(page.locator(".tag", { hasText: "New" })).toHaveCount(2);
});

test("opponents act one at a time, unless skipped", async ({ page }) => {
  await page.clock.install();
  await resumeTable(page, [100, 100, 100, 100, 100], ["call", "call"], "steady");
  await page.clock.pauseAt(Date.now() + 60_000);
  await named(page, "Call 2").click();
  await expect(page.locator(".middle")).toContainText("You called 2.");
  await page.clock.runFor(1000);
  await expect(page.locator(".middle")).toContainText(/Steady (called|folded|raised)/);
  await named(page, "Skip ahead").click();
  await expect(page.locator(".middle")).toContainText(/Your turn|Pick the cards/);
});

test("a press meant for Skip does not play the turn that has just come", async ({ page }) => {
  await page.clock.install();
  await resumeTable(page, [100, 100], LAST_TO_ACT);
  await mainButton(page).click();
  await option(page, "Relaxed").check();
  await page.clock.pauseAt(Date.now() + 60_000);
  await named(page, "Next hand").click();
  while ((await mainButton(page).textContent()) === "Skip ahead") await page.clock.runFor(100);
  const offered = await page.locator(".stage").textContent();
  await page.clock.runFor(400);
  await page.keyboard.press("Enter");
  await mainButton(page).click();
  await expect(page.locator(".stage")).toHaveText(offered);
  await page.clock.runFor(100);
  await page.keyboard.press("Enter");
  await expect(page.locator(".stage")).not.toHaveText(offered);
});

test("a held Space acts once", async ({ page }) => {
  await resumeTable(page, [100, 100], LAST_TO_ACT);
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  await expect(mainButton(page)).toHaveText("Next hand");
});

test("side pots are shown as such", async ({ page }) => {
  const pat = { draw: [] };
  await resumeTable(page, [100, 1, 100], ["call", "check", pat, pat, pat, "check"]);
  await expect(page.locator(".pot")).toContainText("Main pot: 3 · Side pot 1: 2");
  await named(page, "Check").click();
  await expect(page.locator(".result")).toHaveText([
    /^Main pot: .* won 3/,
    /^Side pot 1: .* won 2/,
  ]);
});

test("the strategy file loads for this screen alone", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => request.url().endsWith(".bin") && requests.push(request));
  await page.goto("/");
  await readHand(page);
  expect(requests).toHaveLength(0);
  await page.getByRole("link", { name: "Table" }).click();
  await expect(page.locator(".seat")).toContainText("Solver");
  expect(requests).toHaveLength(1);
});
