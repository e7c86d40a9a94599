import { cards, expect, expectAccessible, mainButton, named, readHand, test } from "./support.js";

const credits = (page) => page.locator(".credits strong");
const tab = (page, name) => page.locator(".trainer-bar").getByRole("link", { name }).click();
const option = (page, name) => page.getByRole("radio", { name, exact: true });
const saved = (page) =>
  page.evaluate(() => {
    const read = (suffix) => JSON.parse(localStorage.getItem(`draw-poker.trainer${suffix}`));
    const { state, parts = [] } = read("");
    return { ...state, ledgers: parts.map((stamp) => read(`.part.${stamp}`)) };
  });

/** Deals, then swaps the cards in the save for these. */
async function deal(page, cardText) {
  await named(page, "Deal").click();
  await page.evaluate((dealt) => {
    const record = JSON.parse(localStorage.getItem("draw-poker.trainer"));
    Object.assign(record.state.round, { dealt, seed: "test" });
    localStorage.setItem("draw-poker.trainer", JSON.stringify(record));
  }, cardText);
  await page.reload();
  await readHand(page);
}

async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test.beforeEach(({ page }) => page.goto("/#trainer"));

test("play, err, be corrected, drill, edit a table and open its card", async ({ page }) => {
  test.slow();
  await expect(page.getByText("Play credits only")).toBeVisible();
  await deal(page, "4s Kd 4h 9c 2s");
  await expect(page.locator(".rank")).toHaveText("One pair: pay starts at jacks");
  await press(page, ["2", "Enter"]);
  await expect(page.locator(".mistake")).toContainText(
    /Big mistake: keeping a low pair is worth 1\.\d\d coins/,
  );
  await expect(page.locator(".mistake tbody tr")).toHaveCount(3);
  await expectAccessible(page);
  const advised = page.locator(".slot:has(.advice:visible) button");
  await expect(advised).toHaveCount(2);
  for (const card of await advised.all()) await expect(card).toHaveAccessibleName(/^Four/);
  await named(page, "Fix it").click();
  await expect(page.locator(".tag")).toHaveText(["HELD", "", "HELD", "", ""]);
  await press(page, ["Enter"]);
  await expect(page.locator(".coaching")).toHaveText("Corrected: you kept a low pair.");

  await tab(page, "Progress");
  await expect(page.getByRole("row", { name: "Kept a high card over a low pair 1" })).toBeVisible();
  await expectAccessible(page);
  const before = await saved(page);
  await page.getByRole("link", { name: "Drill these" }).click();
  for (const left of ["3 right answers", "2 right answers", "1 right answer"]) {
    await expect(page.locator(".drill-prompt")).toContainText(left);
    const ranks = (await readHand(page)).map((name) => name.split(" ")[0]);
    const pair = [...ranks.keys()].filter(
      (i) => ranks.indexOf(ranks[i]) !== ranks.lastIndexOf(ranks[i]),
    );
    await press(page, [...pair.map((position) => String(position + 1)), "Enter"]);
    await expect(page.locator(".coaching")).toHaveText("Correct: you kept a low pair.");
    await press(page, ["Enter"]);
  }
  await expect(page.locator(".drill-prompt")).toContainText("A close decision");
  await expectAccessible(page);
  const after = await saved(page);
  expect([after.credits, after.ledgers[0].progress]).toEqual([
    before.credits,
    before.ledgers[0].progress,
  ]);

  await tab(page, "Pays");
  await page.getByLabel("Full house").fill("４０");
  await page.getByLabel("Flush", { exact: true }).fill("25");
  await expect(page.locator(".totals")).toContainText("97.2984%");
  await page.getByLabel("Name").fill("<i>Corner</i> bar");
  await named(page, "Save").click();
  await expectAccessible(page);
  await tab(page, "Card");
  await expect(page.getByRole("heading", { name: "<i>Corner</i> bar" })).toBeVisible({
    timeout: 20_000,
  });
  await expect(page.locator(".strategy .figures")).toContainText("97.2984%");
  await expect(page.locator(".lines li").last()).toContainText("Discard all five");
  await expectAccessible(page);
  await tab(page, "Game");
  await expect(page.getByRole("row", { name: "Full house 8 16 24 32 40" })).toBeVisible();
});

test("a reload keeps the hand, holds and bet, which later changes do not touch", async ({
  page,
}) => {
  await option(page, "1").check();
  await deal(page, "Ts Js Qs Ks As");
  await press(page, ["1", "2", "3", "4", "5"]);
  const hand = await readHand(page);
  await option(page, "5").check();
  await page.getByRole("combobox").selectOption("joker-two-pair");
  await page.reload();
  expect(await readHand(page)).toEqual(hand);
  await expect(credits(page)).toHaveText("999");
  await expect(page.getByText("starts with the next deal")).toBeVisible();
  await expect(page.locator(".pay-table [aria-current] .bet")).toHaveText("250");
  await mainButton(page).click();
  await expect(credits(page)).toHaveText("1,249");
  await expect(page.locator(".rank")).toHaveText("Royal flush pays 250");
  await expect(page.locator(".pay-table [aria-current]")).toHaveCount(0);
});

test("however fast the button is pressed, each hand is charged and paid once", async ({ page }) => {
  await option(page, "Silent").check();
  const wins = await mainButton(page).evaluate((button) =>
    Array.from({ length: 30 }, () => {
      button.click();
      button.click();
      return Number(
        /pays (.+)/.exec(document.querySelector(".rank").textContent)?.[1].replace(",", "") ?? 0,
      );
    }),
  );
  const { credits: left, ledgers } = await saved(page);
  expect(left).toBe(1000 - 30 * 5 + wins.reduce((sum, win) => sum + win));
  expect(ledgers[0].progress.hands).toBe(30);
  await expect(page.locator(".coaching")).toBeEmpty();
});

test("a reset in mid-hand leaves the hand, and no result leaks into the next", async ({ page }) => {
  await option(page, "Review after").check();
  await deal(page, "Js Jh 4d 9c 2s");
  await press(page, ["Enter", "Enter"]);
  const hand = await readHand(page);
  await expect(page.locator(".coaching")).toHaveText("Pick the cards to keep, then draw.");
  const { credits: before } = await saved(page);
  await tab(page, "Progress");
  await named(page, "Reset progress").click();
  await page.getByRole("dialog").getByRole("button", { name: "Reset progress" }).click();
  await page.goBack();
  expect(await readHand(page)).toEqual(hand);
  expect(await saved(page)).toMatchObject({ credits: before, ledgers: [] });
  await cards(page).first().click();
  await expect(mainButton(page)).toHaveText("Draw");
});

test("a hand is analysed from typed or picked cards", async ({ page }) => {
  await tab(page, "Analyse");
  await page.getByRole("textbox").fill("Ac Qd Td 3s 5d");
  await expect(page.locator(".holds summary").first()).toContainText(/Two high cards.*2\.372/);
  await named(page, "Five of hearts").click();
  await expect(page.locator(".holds summary").first()).toContainText(/Two to a royal.*2\.432/);
  await expect(page.locator(".best-hold")).toHaveText("Best: Two to a royal");
  await page.getByRole("textbox").fill("Ac Qd Td 3s 5x");
  await expect(page.getByRole("alert")).toContainText("“5x” is not a card");
  await expect(page.locator(".holds li")).toHaveCount(32);
  await expectAccessible(page);
});

test("a bad pay is refused beside its field, and a table travels by link", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await tab(page, "Pays");
  const royal = page.getByLabel("Royal flush");
  await royal.fill("4,683");
  const totals = await page.locator(".totals").textContent();
  await royal.fill("4.683");
  await expect(royal).toHaveAccessibleDescription(/whole number from 0 to 500,000/);
  await expect(page.locator(".totals")).toHaveText(totals);
  await page.getByLabel("Name").fill("half typed");
  await page.keyboard.press("Enter");
  await expect(royal).toBeFocused();
  expect((await saved(page)).tables.saved).toEqual([]);
  await option(page, "Each coin of the five").check();
  await expect(royal).toHaveValue("936.6");

  await page.getByLabel("Name").fill("駅前 & co");
  await named(page, "Copy link").click();
  await expect(named(page, "Link copied")).toBeVisible();
  const friend = await context.newPage();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(friend.getByLabel("Royal flush")).toHaveValue("4,683");
  await expect(friend.getByLabel("Name")).toHaveValue("駅前 & co");
  await expect(friend).toHaveURL(/#trainer\/pays$/);
});

test("an hour's cost follows the coin and the pace", async ({ page }) => {
  await tab(page, "Pays");
  await page.getByLabel("Coin value").fill("$1");
  await page.getByLabel("Hands an hour").fill("1,000");
  // 5,000 bet at an edge of 0.456096%.
  await expect(page.getByRole("region", { name: "Cost of an hour" })).toContainText("22.80");
});

test("games are grouped by family, and each names its rows and wild cards", async ({ page }) => {
  await page.goto("/#trainer");
  const picker = page.getByRole("combobox");
  await expect(picker.locator("option")).toHaveCount(28);
  await expect(picker.locator("optgroup[label='Deuces Wild'] option")).toHaveCount(6);
  await picker.selectOption("super-double-double-bonus");
  await expect(page.getByRole("row", { name: /^Four J–K \+ J–A/ })).toBeVisible();
  await picker.selectOption("deuces-and-joker-wild");
  await expect(page.getByText("Twos and joker are wild")).toBeVisible();
  await deal(page, "2s 2h 2d 2c Jk");
  await expect(page.locator("tr[aria-current]")).toContainText("Five wild cards");
  await tab(page, "Card");
  await expect(page.locator(".lines li").first()).toContainText("Five wild cards", {
    timeout: 20_000,
  });
});

test("a card's exceptions are a second part, closed at first", async ({ page }) => {
  await tab(page, "Card");
  const exception = page.getByText(
    /instead of two to a royal \(K-10\), if that has a flush penalty/,
  );
  await expect(page.getByText(/The card gives up 0\.001/)).toBeVisible({ timeout: 20_000 });
  await expect(exception).toBeHidden();
  await page.getByText(/^Optional: \d+ exceptions/).click();
  await expect(exception).toBeVisible();
  await expectAccessible(page);
});
