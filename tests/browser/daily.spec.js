import {
  cards,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  link,
  mainButton,
  named,
  openScreen,
  pressAfresh,
  readHand,
  test,
} from "./support.js";

test.use({ timezoneId: "Asia/Tokyo", reducedMotion: "reduce" });

const EVENING = "2026-12-25T23:58:00+09:00";
const AFTER_MIDNIGHT = "2026-12-26T00:03:00+09:00";
const figure = (page, name) => page.locator(".figures div", { hasText: name }).locator("dd");

/** Plays by the keyboard, exchanging the cards that these keys mark. */
async function playHands(page, count, keys = []) {
  await readHand(page);
  for (let hand = 0; hand < count; hand++) {
    for (const key of [...keys, "Enter", "Enter"]) await pressAfresh(page, key);
  }
}

test("its entry appears after the first draw, and the hand in progress waits", async ({ page }) => {
  await page.goto("/");
  await readHand(page);
  await expect(link(page, "Daily ten")).toBeHidden();
  await playHands(page, 1);
  await cards(page).nth(1).click();
  const waiting = await readHand(page);
  await link(page, "Daily ten").click();
  await expect(page.getByText("Hand 1 of 10")).toBeVisible();
  await expect(page.locator("nav a")).toHaveCount(6);
  await expectAccessible(page);
  await link(page, "Back to Play").click();
  await expect(link(page, "Daily ten")).toBeVisible();
  expect(await readHand(page)).toEqual(waiting);
});

test("a ten is played through midnight, and shared with a friend to the west", async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(EVENING);
  await page.goto("/#daily");
  const first = await readHand(page);
  expect(first[0]).toBe("Three of diamonds");
  await playHands(page, 4, ["1", "2"]);
  await page.clock.setFixedTime(AFTER_MIDNIGHT);
  await page.reload();
  await expect(page.getByText("Hand 5 of 10")).toBeVisible();
  await playHands(page, 6, ["1", "2"]);
  await expect(figure(page, "Streak")).toHaveText("1 day");
  await expect(named(page, "Today's ten")).toBeVisible();
  const accuracy = await page.locator(".total b").textContent();

  await named(page, "Share").click();
  await expect(named(page, "Copied, ready to paste")).toBeVisible();
  const message = await page.evaluate(() => navigator.clipboard.readText());
  expect(message).toMatch(
    new RegExp(`Dec 25, 2026\n${accuracy} accurate · \\d+/10 best holds\n[●○]{10}\n`),
  );

  const west = await browser.newContext({
    timezoneId: "Pacific/Honolulu",
    viewport: { width: 320, height: 640 },
  });
  const friend = await west.newPage();
  await friend.clock.setFixedTime("2026-12-24T20:00:00-10:00");
  await friend.goto(`${message.split("\n").at(-1)}).`);
  expect(await readHand(friend)).toEqual(first);
  await expectNoSidewaysScroll(friend);
  await playHands(friend, 10);
  const own = await friend.locator(".total b").textContent();
  expect(own).not.toBe(accuracy);
  await expect(friend.getByRole("row", { name: `You ${own} ` })).toBeVisible();
  await expect(friend.getByRole("row", { name: `Friend ${accuracy} ` })).toBeVisible();
  const order = await friend.locator(".scorecard tbody td:nth-child(2)").allTextContents();
  expect(Number.parseFloat(order[0])).toBeGreaterThan(Number.parseFloat(order[1]));
  await expectNoSidewaysScroll(friend);
  await west.close();
});

test("two tabs share the one try, and an earlier date adds nothing to the streak", async ({
  page,
  context,
}) => {
  await context.clock.setFixedTime(EVENING);
  await page.goto("/#daily");
  await playHands(page, 3);
  const other = await context.newPage();
  await other.goto("/#daily");
  await playHands(other, 7);
  await expect(figure(page, "Streak")).toHaveText("1 day");
  await expect(page.getByRole("button", { name: "Dec 26, 2026" })).toBeDisabled();
  await page.getByRole("button", { name: "Dec 24, 2026" }).click();
  await expect(page.getByText("does not add to your streak")).toBeVisible();
  await playHands(page, 10);
  await expect(figure(page, "Longest")).toHaveText("1 day");
  await expect(page.locator(".days .played")).toHaveCount(1);
});

test("a link that is damaged, or too early, says which and changes nothing", async ({ page }) => {
  await page.clock.setFixedTime(EVENING);
  await page.goto("/#daily");
  await playHands(page, 1);
  const saved = () => page.evaluate(() => ({ ...localStorage }));
  const before = await saved();
  for (const [query, message] of [
    ["date=2026-12-31&run=0000000000&check=34", "That link is damaged"],
    ["date=2026-12-31&run=0000000000&check=34a5", "has not come yet"],
  ]) {
    await page.goto(`/#daily?${query}`);
    await expect(page.locator(".notice")).toContainText(message);
    expect(await saved()).toEqual(before);
  }
});

test("Share uses the device's sheet where there is one", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ text }) => Object.assign(window, { shared: text });
  });
  await page.goto("/#daily");
  await playHands(page, 10);
  await expect(mainButton(page)).toHaveCount(0);
  await named(page, "Share").click();
  expect(await page.evaluate(() => window.shared)).toContain("#daily?date=");
});

test("each hand can be reviewed afterwards, with all its holds", async ({ page }) => {
  await page.clock.setFixedTime(EVENING);
  await page.goto("/#daily");
  await playHands(page, 10);
  await expectAccessible(page);
  await page.locator(".ten-hands button").first().click();
  await expect(page.getByRole("dialog")).toContainText("Keeping a pair averages 0.75 points more");
  await expect(page.locator(".holds li")).toHaveCount(32);
});

test("several friends are listed and can be removed, and one's own link is no friend", async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.share = async ({ text }) => Object.assign(window, { shared: text });
  });
  await page.setViewportSize({ width: 320, height: 640 });
  await page.clock.setFixedTime("2026-12-31T12:00:00+09:00");
  await page.goto("/#daily");
  await playHands(page, 10, ["1"]);
  await named(page, "Share").click();
  const own = (await page.evaluate(() => window.shared)).split("\n").at(-1);
  const people = page.locator(".scorecard tbody th");
  for (const [by, count] of [
    ["00000a", 2],
    ["00000b", 3],
  ]) {
    await page.goto(`/#daily?date=2026-12-31&run=0000000000&check=34a5&by=${by}`);
    await expect(people).toHaveCount(count);
  }
  await page.goto(own);
  await expect(page.locator(".notice")).toHaveText("That link is your own result.");
  expect((await people.allTextContents()).sort()).toEqual(["Friend 1", "Friend 2", "You"]);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await named(page, "Remove Friend 2").click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove Friend 2" }).click();
  await expect(people).toHaveCount(2);
  await named(page, "Undo").click();
  await expect(people).toHaveCount(3);
});

test("a result on show gives way at midnight, and is not spoken on other screens", async ({
  page,
}) => {
  await page.clock.setFixedTime(EVENING);
  await page.goto("/#daily");
  await playHands(page, 10);
  await expect(page.locator("#status")).toContainText("best holds");
  await page.clock.setFixedTime(AFTER_MIDNIGHT);
  await expect(page.getByRole("heading", { name: "Dec 26, 2026" })).toBeVisible();
  await openScreen(page, "Deck");
  await expect(page.locator("#status")).toBeEmpty();
});

test("a reload stays on an earlier date, and Daily ten opens today with its marks", async ({
  page,
}) => {
  await page.clock.setFixedTime(EVENING);
  await page.goto("/");
  await playHands(page, 1);
  await link(page, "Daily ten").click();
  await expect(page.getByText("Hand 1 of 10")).toBeVisible();
  await cards(page).nth(2).click();
  const marked = await readHand(page);
  await named(page, "Calendar").click();
  await page.getByRole("button", { name: "Dec 20, 2026" }).click();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Dec 20, 2026" })).toBeVisible();
  await link(page, "Back to Play").click();
  await link(page, "Daily ten").click();
  await expect(page.getByRole("heading", { name: "Dec 25, 2026" })).toBeVisible();
  expect(await readHand(page)).toEqual(marked);
});

test("each hold gets its verdict as it is made", async ({ page }) => {
  await page.goto("/#daily");
  await expect(page.locator(".held")).toHaveCount(0);
  await mainButton(page).click();
  await expect(page.locator(".remarks .held")).toHaveText(
    /^(Best exchange|Keeping .* points more)/,
  );
  await expect(page.locator(".progress")).toContainText(/[\d.]+% accurate so far/);
  await expect(page.locator(".pips").locator(".best, .missed")).toHaveCount(1);
});
