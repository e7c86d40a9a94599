import {
  cards,
  expect,
  expectAccessible,
  mainButton,
  named,
  openHand,
  readHand,
  test,
} from "./support.js";

test.use({ reducedMotion: "reduce" });

const FOUR_HEARTS = "2h 5h 8h Jh Ks 3c";
const coach = (page) => page.getByRole("switch", { name: "Coach" });
const rung = (page, name) => page.locator(".ladder li", { hasText: new RegExp(`^${name}`) });

test("the coach is off at first, and remembered", async ({ page }) => {
  await page.goto("/");
  await expect(coach(page)).not.toBeChecked();
  await expect(named(page, "Hint")).toBeHidden();
  await expect(page.locator(".ladder")).not.toContainText("certain");
  await coach(page).click();
  await page.reload();
  await expect(named(page, "Hint")).toBeVisible();
});

test("the ladder's chances follow every click", async ({ page }) => {
  await openHand(page, FOUR_HEARTS);
  await coach(page).click();
  await expect(rung(page, "High card")).toContainText("certain");
  await cards(page).nth(4).click();
  await expect(rung(page, "Flush")).toContainText("1 in 5.2");
  await cards(page).nth(3).click();
  await expect(rung(page, "Flush")).toContainText("1 in 30");
  await expectAccessible(page);
});

test("Hint marks the cards to exchange, and the review ignores luck", async ({ page }) => {
  await openHand(page, FOUR_HEARTS);
  await coach(page).click();
  await cards(page).nth(0).click();
  await named(page, "Hint").click();
  expect((await readHand(page)).filter((card) => card.endsWith("*"))).toEqual(["King of spades*"]);
  await page.keyboard.press("Enter");
  await expect(page.locator(".rank")).toHaveText("High card, jack");
  await expect(page.locator(".review")).toContainText("Best exchange");
});

test("a worse exchange is shown the best and the difference", async ({ page }) => {
  await openHand(page, FOUR_HEARTS);
  await coach(page).click();
  await mainButton(page).click();
  // Nine flushes at 10 and twelve pairs at 1, out of 47.
  await expect(page.getByRole("status")).toContainText("four to a flush averages 2.17 points more");
  await named(page, "All 32 choices").click();
  await expect(page.locator(".holds li")).toHaveCount(32);
  await page.locator(".holds summary").first().click();
  await expect(page.getByRole("row", { name: "Flush 9 1 in 5.2" })).toBeVisible();
  await expectAccessible(page);
});

test("only unaided hands score", async ({ page }) => {
  await openHand(page, "Ks Kh Kd Kc 2s");
  await coach(page).click();
  await mainButton(page).click();
  await expect(page.locator(".coach")).toContainText(
    "A linked hand scores nothing. Total: 0 points",
  );
  await mainButton(page).click();
  await mainButton(page).click();
  await expect(page.locator(".coach")).toContainText(
    /This hand: (\d+) points?\. Total: \1 .* 1 hand/,
  );
});

test("a hint's price is said beforehand, and it answers marks that are already best", async ({
  page,
}) => {
  await page.goto("/");
  await coach(page).click();
  await expect(page.locator(".coach")).toContainText("gives up this hand's points");
  await openHand(page, FOUR_HEARTS);
  await cards(page).nth(4).click();
  await named(page, "Hint").click();
  await expect(page.locator(".review")).toContainText("already the best");
});

test("a better hold that words alone would not identify has its cards named", async ({ page }) => {
  await openHand(page, "2h 5s 7d 9c Kh");
  await coach(page).click();
  for (const position of [0, 1, 2, 3]) await cards(page).nth(position).click();
  await mainButton(page).click();
  await expect(page.locator(".review")).toContainText("a single card (nine of clubs)");
});
