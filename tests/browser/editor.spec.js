import { chooseTable, expect, expectAccessible, link, mainButton, named, test } from "./support.js";

test.use({ reducedMotion: "reduce" });

const pay = (page, name) => page.getByRole("textbox", { name, exact: true });
const totals = (page) => page.locator(".totals");
const savedNames = (page) =>
  page.evaluate(() => {
    const record = JSON.parse(localStorage.getItem("draw-poker.trainer"));
    return record?.state.tables.saved.map(({ name }) => name) ?? [];
  });

async function save(page, name) {
  await page.getByLabel("Name").fill(name);
  await named(page, "Save").click();
}

test.beforeEach(({ page }) => page.goto("/#trainer/pays"));

test("nothing but what is shown is used or called saved", async ({ page }) => {
  const royal = pay(page, "Royal flush");
  await royal.clear();
  await royal.pressSequentially("4.700");
  await expect(royal).toHaveAccessibleDescription(/whole number from 0 to 500,000/);
  await expect(totals(page)).not.toContainText("%");
  await save(page, "half typed");
  await expect(royal).toBeFocused();
  expect(await savedNames(page)).toEqual([]);
  await link(page, "Game").click();
  await link(page, "Pays").click();
  await expect(royal).toHaveValue("4,000");

  await page.getByRole("radio", { name: "Each coin of the five" }).check();
  await royal.fill("812.97");
  await expect(royal).toHaveAccessibleDescription(/The nearest is 813\./);
  await royal.fill("813");
  await save(page, "Progressive");
  await expect(page.locator(".effect")).toContainText("Saved");
  await named(page, "Less for Full house").click();
  await expect(pay(page, "Full house")).toHaveValue("8");
  await expect(page.locator(".effect")).toHaveText("Save these changes to play them.");
});

test("pays are pasted, an absurd return is questioned, and a progressive breaks even", async ({
  page,
}) => {
  await page.getByLabel("Paste or type its pays").fill("1-2-3-4-5-8-25-50-800");
  await page.keyboard.press("Enter");
  await expect(totals(page)).toContainText("97.2984%");
  await page.getByRole("button", { name: /breaks even/ }).click();
  await expect(page.locator(".progressive")).toContainText("8,666 for five coins");
  await page.getByLabel("Coin value").fill("$1");
  await page.getByLabel("Hands an hour").fill("1,000");
  // 5,000 bet at an edge of 2.7016%.
  await expect(page.getByRole("region", { name: "Cost of an hour" })).toContainText("135.08");
  await page.goto("/#trainer/pays?pays=1-2-3-4-6-9-25-50-800&game=jacks-or-better");
  await expect(totals(page)).toContainText("No real machine returns this");
});

test("a machine of one's own is built, refused while it makes no sense, and linked", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await chooseTable(page, "jacks 8/5");
  await page.getByRole("switch", { name: "Change the rows" }).check();
  for (const [ranks, coins] of [
    ["2-4", "200"],
    ["a", "400"],
  ]) {
    await named(page, "Add a row").click();
    await page.getByLabel("Only of these ranks").fill(ranks);
    await page.getByLabel("Pay for five coins").fill(coins);
    await page.keyboard.press("Enter");
  }
  await expect(totals(page)).toContainText("99.1660%");
  await named(page, "Move Four 2–4 down").click();
  await expect(page.locator(".movable", { hasText: "Four 2–4" })).toContainText(
    "The rows above take every hand",
  );
  await save(page, "駅前 & co");
  expect(await savedNames(page)).toEqual([]);
  await expectAccessible(page);
  await named(page, "Move Four 2–4 up").click();
  await named(page, "Copy link").click();
  await expect(named(page, "Link copied")).toBeVisible();
  const address = await page.evaluate(() => navigator.clipboard.readText());

  await chooseTable(page, "jacks 9/6");
  await save(page, "駅前 & co");
  await page.goto(address);
  await expect(page).toHaveURL(/#trainer\/pays$/);
  await page.reload();
  await expect(page.locator(".table-picker")).toContainText("駅前 & co (from a link)");
  await expect(pay(page, "Four aces")).toHaveValue("400");
  await link(page, "Game").click();
  await mainButton(page).click();
  await expect(page.getByRole("row", { name: "Four aces 80 160 240 320 400" })).toBeVisible();
  await link(page, "Pays").click();
  await named(page, "Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.locator(".table-picker")).toContainText("Jacks or Better 9/6");
  expect(await savedNames(page)).toEqual(["駅前 & co"]);
});
