import { expect, expectAccessible, named, test } from "./support.js";

const totals = (page) => page.locator(".total");

test.beforeEach(({ page }) => page.goto("/#janken"));

test("rounds are played by mouse, key and Think, and survive a reload", async ({ page }) => {
  await named(page, "Rock").click();
  await expect(page.locator(".gain")).toHaveText(["Rock +5", "Scissors 0"]);
  await expect(page.locator(".rank")).toHaveText("You win");
  await page.keyboard.press("3");
  await expect(page.getByRole("status")).toContainText("Paper against Scissors. You lose");
  await page.reload();
  await expect(totals(page)).toHaveText(["5", "2"]);
  await page.getByRole("button", { name: "Think" }).click();
  await expect(page.locator(".rounds")).toContainText("3 rounds");
  await expect(page.getByRole("row", { name: "Scissors 3", exact: true })).toBeVisible();
  await expectAccessible(page);
});

test("Enter repeats the sign that was clicked", async ({ page }) => {
  await named(page, "Rock").click();
  await page.keyboard.press("Enter");
  await expect(totals(page)).toHaveText(["10", "0"]);
});

test("each opponent has its own score, and starting over asks first", async ({ page }) => {
  await named(page, "Rock").click();
  await page.getByRole("radio", { name: "Adaptive" }).check();
  await expect(totals(page)).toHaveText(["0", "0"]);
  await page.getByRole("radio", { name: "White" }).check();
  await named(page, "Start over").click();
  await named(page, "Cancel").click();
  await expect(totals(page)).toHaveText(["5", "0"]);
  await named(page, "Start over").click();
  await page.getByRole("dialog").getByRole("button", { name: "Start over" }).click();
  await expect(totals(page)).toHaveText(["0", "0"]);
});

test("a battle is charted, and too many rounds are refused", async ({ page }) => {
  const rounds = page.getByRole("textbox", { name: /Rounds/ });
  await rounds.fill("100,000");
  await named(page, "Start").click();
  await expect(page.getByRole("status")).toContainText("Adaptive gains", { timeout: 20_000 });
  await expect(page.locator(".chart")).toContainText("100,000 rounds");
  await rounds.fill("100001");
  await named(page, "Start").click();
  await expect(rounds).toHaveAccessibleDescription("Type a whole number from 1 to 100,000.");
  await expectAccessible(page);
});

test("a player set against itself can be told from itself", async ({ page }) => {
  for (const name of ["First player", "Second player"]) {
    await page.getByRole("combobox", { name }).selectOption("red");
  }
  await named(page, "Start").click();
  await expect(page.getByRole("status")).toContainText(/First Red [\d,]+ : Second Red [\d,]+/);
  await expect(page.locator(".chart")).toContainText("First Red’s lead over Second Red");
});

test("links move between screens, and Back returns", async ({ page }) => {
  await page.getByRole("link", { name: "Play" }).click();
  await expect(page.locator(".hand")).toBeVisible();
  await page.goBack();
  await expect(page).toHaveTitle("Janken · Draw Poker");
  await expect(page.getByRole("button", { name: "Think" })).toBeVisible();
});
