import { byKeyboard, byTouch, copiedLink, keepOnly } from "./learn-support.js";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  link,
  mainButton,
  named,
  openHand,
  pressAfresh,
  resumeTable,
  test,
} from "./support.js";

test.use({ reducedMotion: "reduce" });

const SLOW = { timeout: 30_000 };

/** Makes every fresh seed the same. With this one, a player who always raises soon wins. */
const fixLuck = (page) =>
  page.addInitScript(() => {
    crypto.getRandomValues = (bytes) => bytes.fill(89);
  });

for (const [how, input] of Object.entries({ touch: byTouch, keyboard: byKeyboard })) {
  test.describe(`by ${how}`, () => {
    test.use(input.use);

    test("the first lesson goes from nothing to a pot, with a reason for a wrong move", async ({
      page,
    }) => {
      test.slow();
      const press = (control) => input.press(page, control);
      const callout = page.locator(".callout");
      const next = async (times) => {
        for (let done = 0; done < times; done += 1) await press(named(page, "Next"));
      };
      await page.goto("/#learn");
      await press(link(page, "Play “Your first pot”"));
      await next(1);
      await press(page.locator(".pick").first());
      await expect(callout).toContainText("Not quite. Look for the highest card");
      for (const winner of [1, 0, 1, 0]) await press(page.locator(".pick").nth(winner));
      await next(1);
      await expectAccessible(page);
      await keepOnly(page, input, /^King/);
      await expect(callout).toContainText("A third king!");
      await next(5);
      await press(named(page, "Call 2"));
      await expect(callout).toContainText("Good players fold often");
      await page.reload();
      await press(named(page, "Fold"));
      await press(named(page, "Call 2"));
      await keepOnly(page, input, /^Jack/);
      await press(named(page, "Bet 4"));
      await expect(page.locator(".banner")).toContainText("You win");
      await next(1);
      await expect(link(page, "Play your first match")).toBeFocused();
      await press(link(page, "All lessons"));
      await expect(page.getByRole("img", { name: "Finished" })).toHaveCount(1);
    });

    test("winning a match tells the rival's leak, and opens the next", async ({ page }) => {
      test.slow();
      await fixLuck(page);
      await resumeTable(page, [100, 100], []);
      await page.goto("/#circuit");
      await expect(page.getByRole("button", { name: /all-night diner/ })).toBeDisabled();
      await input.press(page, named(page, "Play the match"));
      await expect(page.locator(".caption")).toContainText("Steady: “Pull up a chair.");
      while ((await mainButton(page).textContent()) !== "How did I do?") {
        await input.press(page, page.locator(".actions .button:visible").last());
      }
      await input.press(page, mainButton(page));
      const report = page.locator(".match-report");
      await expect(report).toContainText("You won the match", SLOW);
      await expect(report).toContainText(/Steady's leak.*(You did so|no chance)/);
      await expect(page.locator(".match-card")).toContainText("The all-night diner");
      await expectAccessible(page);
    });

    test("a puzzle is solved, explained by the rival's range, and shared", async ({
      page,
      browser,
    }) => {
      await page.goto("/#puzzles");
      await expect(page.getByText("What is your best move?")).toBeVisible(SLOW);
      const shared = await copiedLink(page);

      // A friend gets the same one, and so can tell its answer.
      const friend = await (await browser.newContext()).newPage();
      await friend.goto(shared);
      await expect(friend.getByText("A shared puzzle")).toBeVisible();
      await mainButton(friend).click();
      await expect(friend.locator(".ranges")).toBeVisible(SLOW);
      const best = friend.locator(".counsel tbody tr", { hasText: "Best" }).first();
      const answer = await best.locator("th").textContent();
      const faded = await best
        .locator(".card")
        .evaluateAll((all) => all.map((card) => card.matches(".faded")));
      await friend.context().close();

      for (const [position, goes] of faded.entries()) if (goes) await input.mark(page, position);
      await input.press(
        page,
        page.locator(".actions").getByRole("button", { name: answer.split(" ")[0] }),
      );
      await expect(page.locator(".caption")).toContainText("Solved", SLOW);
      await expect(page.locator(".ranges")).toBeVisible();
      await expectAccessible(page);
      await input.press(page, named(page, "Next puzzle"));
      await expect(page.getByText("What is your best move?")).toBeVisible(SLOW);
      await expect(page.locator(".title")).toContainText("1 of 1 solved");
    });
  });
}

test("a rank or a term explains itself, and the key that puts that away plays no move", async ({
  page,
}) => {
  await openHand(page, "2h 6h 9h Jh Kh");
  await page.locator(".rank").getByRole("link").click();
  await expect(page.getByRole("note")).toContainText("Five cards of one suit");
  await pressAfresh(page);
  await expect(page.getByRole("note")).toHaveCount(0);
  await expect(mainButton(page)).toHaveText("Draw (keep all)");

  await resumeTable(page, [100, 100], []);
  await page.locator(".caption").getByRole("link", { name: "call" }).click();
  await expect(page.getByRole("note")).toContainText("To match the chips");
  await expectAccessible(page);
  await link(page, "New to poker?").click();
  await expect(page.locator(".callout")).toContainText("A hand is five cards");
});

test("Play invites the player onward after three hands", async ({ page }) => {
  await page.goto("/");
  for (let presses = 0; presses < 5; presses += 1) {
    await expect(link(page, "Learn in five minutes")).toHaveCount(0);
    await pressAfresh(mainButton(page));
  }
  await expect(link(page, "Learn in five minutes")).toBeVisible();
});

test("hands at the Table earn a rating, and no record of Learn is read before that", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { getItem } = Storage.prototype;
    window.keysRead = [];
    Storage.prototype.getItem = function (key) {
      window.keysRead.push(key);
      return getItem.call(this, key);
    };
  });
  await resumeTable(page, [100, 100], []);
  expect((await page.evaluate(() => window.keysRead)).join()).not.toMatch(
    /lessons|circuit|rating|puzzles|study|imported/,
  );
  while (!(await page.locator(".stakes").textContent()).includes("Hand 17"))
    await pressAfresh(mainButton(page));
  await page.goto("/#rating");
  await expect(page.getByText(/Very likely between .* after 1[2-6] hands/)).toBeVisible(SLOW);
  await expect(page.getByRole("row", { name: /^You \d/ })).toBeVisible();
  await expect(page.locator(".chart")).toBeVisible();
  await expectAccessible(page);
});

for (const locale of ["en-US", "ja-JP"]) {
  test.describe(`${locale} at 320 px`, () => {
    test.use({ locale, viewport: { width: 320, height: 568 } });

    test("every page under Learn fits, and is accessible", async ({ page }) => {
      test.slow();
      for (const [fragment, part] of Object.entries({
        learn: ".lesson-list",
        "learn/words": ".glossary",
        "learn/nolimit": ".callout",
        circuit: ".rungs",
        puzzles: ".title small",
        rating: ".field-list",
        study: ".ranges",
        "study/equity": ".columns .figures",
        "study/charts": ".chart-frame",
        "study/hands": ".imported",
      })) {
        await page.goto(`/#${fragment}`);
        await expect(page.locator(part)).toBeVisible(SLOW);
        await expectNoSidewaysScroll(page);
        await expectAccessible(page);
      }
    });
  });
}
