import { readFileSync } from "node:fs";
import { copiedLink } from "./learn-support.js";
import { expect, expectAccessible, link, mainButton, named, pressAfresh, test } from "./support.js";

test.use({ reducedMotion: "reduce" });

const SLOW = { timeout: 30_000 };
const EVENING = readFileSync(new URL("../histories/evening.txt", import.meta.url), "utf8");

const advice = (page) => page.getByRole("complementary", { name: "Advice" }).locator(".counsel");

async function bring(page, ...texts) {
  const file = (text, place) => ({
    name: `${place}.txt`,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });
  await page.locator("input[type=file]").setInputFiles(texts.map(file));
}

/** Two hands for each evening, all with different numbers. */
const evenings = (count) =>
  Array.from({ length: count }, (_, number) => EVENING.replaceAll("#200", `#${number + 1}`)).join(
    "\n",
  );

test("a file's costliest decision is found, changed and shared with a second browser", async ({
  page,
  browser,
}) => {
  await page.goto("/#study/hands");
  await bring(page, Buffer.from(`\ufeff${EVENING}`, "utf16le"));
  await expect(page.locator(".outcome")).toContainText(
    "Read 2 hands. Skipped 1.0.txt, line 33: it is a hand of another game",
  );
  await expect(page.locator("progress")).toHaveCount(0, SLOW);
  await expectAccessible(page);
  await expect(async () => {
    await page.locator(".hand-list tbody button").first().click();
    await expect(page.getByRole("dialog")).toBeVisible({ timeout: 200 });
  }).toPass();
  await expect(page.getByRole("dialog")).toContainText(
    /Decision 4 of 4.*Mistake You chose: Fold/,
    SLOW,
  );
  await expect(page.getByRole("dialog").getByRole("group", { name: "Al: folds" })).toBeVisible();

  await link(page, "Study this").click();
  await expect(advice(page)).toContainText("The coach’s pick: Raise", SLOW);
  await page.getByLabel("Or type them").fill("2c 4d 7h 9s");
  await page.keyboard.press("Enter");
  await expect(page.getByText("That is 4 cards")).toBeVisible();
  await page.getByLabel("Or type them").fill("2c 4d 7h 9s jack of spades");
  await page.keyboard.press("Enter");
  await expect(advice(page)).toContainText("The coach’s pick: Fold", SLOW);

  const friend = await (await browser.newContext()).newPage();
  await friend.goto(await copiedLink(page));
  await expect(advice(friend)).toHaveText(await advice(page).textContent(), SLOW);
  await friend.context().close();
});

test("a spot takes any stakes, and a small blind that is too large is refused", async ({
  page,
}) => {
  await page.goto("/#study");
  await named(page, "Set up").click();
  const amount = (name) => page.getByRole("textbox", { name, exact: true }).first();
  await amount("Small blind").fill("5");
  await named(page, "Study it").click();
  await expect(page.getByText("from 1 to 2")).toBeVisible();
  await amount("Big blind").fill("10");
  await amount("Ante").fill("1");
  await pressAfresh(named(page, "Study it"));
  await expect(page.locator(".stakes")).toContainText("Blinds 5/10, ante 1");
});

test("a spot is set up, its bets are entered and changed, and it is played out", async ({
  page,
}) => {
  await page.goto("/#study");
  await named(page, "Set up").click();
  await expect(page.getByLabel("Betting")).toHaveValue("fixed");
  await page.getByLabel("Game").selectOption("single-draw");
  await page.getByLabel("Players").selectOption("2");
  await page.getByLabel("Your seat").selectOption("Big blind");
  await named(page, "Study it").click();
  await expect(page.locator(".caption")).toHaveText("What does Solver do?");
  await page.getByLabel("Amount").fill("6");
  await named(page, "Raise to 6").press("Enter");
  await expect(advice(page)).toContainText("needed to call 4", SLOW);

  await named(page, "Solver raised to 6.").click();
  await page.getByLabel("Amount").fill("20");
  await pressAfresh(named(page, "Raise to 20"));
  await expect(advice(page)).toContainText("needed to call 18", SLOW);
  await page.getByRole("button", { name: "Change the nine of diamonds" }).click();
  await page.keyboard.press("Tab");
  await pressAfresh(named(page, "Seven of hearts"));
  await expect(page.getByLabel("Or type them")).toHaveValue(/7h/);

  await pressAfresh(named(page, "Play from here"));
  await expect(page.locator(".caption")).toContainText("It costs 18", SLOW);
  await expect(async () => {
    if ((await mainButton(page).textContent()) !== "Deal it again")
      await pressAfresh(mainButton(page));
    await expect(page.locator(".result")).toBeVisible({ timeout: 200 });
  }).toPass();
  await pressAfresh(page.locator(".actions").getByRole("button", { name: "Back to the spot" }));
  await expect(mainButton(page)).toHaveText("Call 18");
});

test("equity says whether it is exact, and a chart prints on one sheet", async ({
  page,
  browserName,
}) => {
  await page.goto("/#study/equity");
  await expect(page.getByText("all 652,740 outcomes were counted")).toBeVisible(SLOW);
  await page.getByLabel("The first hand keeps").fill("As");
  await page.getByLabel("The second hand keeps").fill("Ah");
  await page.keyboard.press("Enter");
  await expect(page.getByText("This is sampled")).toBeVisible(SLOW);

  await link(page, "Charts").click();
  await page.getByLabel("Game").selectOption("deuces-wild");
  await expect(page.getByRole("row", { name: /^Two deuces or more R/ })).toBeVisible(SLOW);
  // Only Chromium can be asked for a PDF.
  if (browserName !== "chromium") return;
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("a large import can be cancelled, asks before any hand goes, and stops at 20 MB", async ({
  page,
}) => {
  test.slow();
  await page.goto("/#study/hands");
  await bring(page, evenings(5_000));
  await named(page, "Cancel").click();
  await expect(page.locator(".outcome")).toBeEmpty();

  await bring(page, EVENING);
  await expect(page.locator(".hand-list tbody tr")).toHaveCount(2, SLOW);
  await bring(page, evenings(600).replaceAll("Hand #", "Hand #9"));
  await expect(page.getByRole("dialog")).toContainText("2 that you brought before will go", SLOW);
  await page.keyboard.press("Escape");
  await expect(page.locator(".hand-list tbody tr")).toHaveCount(2);

  await bring(page, " ".repeat(11 * 2 ** 20), " ".repeat(11 * 2 ** 20));
  await expect(page.getByText("That is more than 20 MB")).toBeVisible();
});
