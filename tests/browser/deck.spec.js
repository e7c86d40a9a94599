import { expect, expectAccessible, mainButton, named, test } from "./support.js";

const spread = (page) => page.locator(".spread input");
const order = (page) => spread(page).evaluateAll((all) => all.map((card) => card.ariaLabel));

test.beforeEach(({ page }) => page.goto("/#deck"));

test("the deck is shown in order, then shuffled, and a card shows its spellings", async ({
  page,
}) => {
  await page.getByRole("radio", { name: "Ace of hearts" }).check();
  await expect(page.locator(".spelling dd")).toHaveText([
    "13",
    "H1",
    "Ah",
    "Ace of Hearts",
    "ハートのA",
  ]);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".spelling")).toContainText("14 % 13 + 1 = 2");
  await page.getByRole("switch", { name: "Joker" }).check();
  const sorted = await order(page);
  expect([sorted[0], sorted[51], sorted[52]]).toEqual(["Ace of spades", "King of clubs", "Joker"]);

  await named(page, "Shuffle").click();
  const shuffled = await order(page);
  expect(shuffled).not.toEqual(sorted);
  expect(shuffled.toSorted()).toEqual(sorted.toSorted());
  await expectAccessible(page);
  await page.reload();
  await expect(spread(page)).toHaveCount(53);
  expect(await order(page)).toEqual(shuffled);
});

test("dealing runs the deck down, keeps the last cards and offers a reshuffle", async ({
  page,
}) => {
  await page.getByRole("radio", { name: "5", exact: true }).check();
  await mainButton(page).click();
  await expect(page.locator(".dealt-hands li")).toHaveCount(5);
  await expect(page.locator(".deck-bar")).toContainText("27 of 52 cards left");
  await page.keyboard.press("Enter");
  await expect(page.locator(".shortage")).toContainText("Only 2 cards left");
  await expect(page.locator(".spread label:not(.dealt)")).toHaveCount(2);
  await named(page, "Reshuffle").click();
  await expect(page.locator(".deck-bar")).toContainText("Shuffled, 52 of 52 cards left");
});

test("shuffles get verdicts, and a bad count changes nothing", async ({ page }) => {
  const runs = page.getByRole("textbox", { name: /Shuffles/ });
  await page.getByRole("radio", { name: "Swap each with any" }).check();
  for (const [count, verdict] of [
    ["50", "Too few shuffles to tell."],
    ["２０，０００", "This shuffle is biased."],
  ]) {
    await runs.fill(count);
    await named(page, "Run").click();
    await expect(page.locator(".verdict h3")).toHaveText(verdict);
  }
  await runs.fill("2000000");
  await named(page, "Run").click();
  await expect(page.getByRole("alert")).toHaveText("Type a whole number from 1 to 1,000,000.");
  await expect(page.locator(".verdict")).toContainText("20,000 runs");
  await expectAccessible(page);
});

test("a long run leaves the page working, and can be stopped", async ({ page }) => {
  await page.getByRole("radio", { name: "2,000 random swaps" }).check();
  await page.getByRole("textbox", { name: /Shuffles/ }).fill("1,000,000");
  await named(page, "Run").click();
  await mainButton(page).click();
  await expect(page.locator(".dealt-hands li")).toHaveCount(1);
  await named(page, "Stop").click();
  await expect(named(page, "Run")).toBeVisible();
  const done = await page.getByRole("progressbar").evaluate((bar) => bar.value);
  expect(done).toBeGreaterThan(0);
  expect(done).toBeLessThan(1);
});
