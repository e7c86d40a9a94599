import { readFile } from "node:fs/promises";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  mainButton,
  named,
  pressAfresh,
  resumeTable,
  test,
} from "./support.js";

test.use({ reducedMotion: "reduce" });

const dialog = (page) => page.getByRole("dialog").last();
const ROYAL = { hands: ["As Ks Qs Js Ts", "Kd Kc 9h 5s 2d"] };
const SLOW = { timeout: 30_000 };

const coachSwitch = (page) => page.getByRole("switch", { name: "Coach", exact: true });
const hint = (page) => page.getByRole("complementary", { name: "Hint" });

test("the coach is off at first, and then gives a hint from a worker", async ({ page }) => {
  await resumeTable(page, [100, 100], [], ROYAL);
  await expect(named(page, "Hint")).toBeHidden();
  expect(page.workers()).toHaveLength(0);
  await coachSwitch(page).check();
  await page.reload();
  await named(page, "Hint").press("Enter");
  await expect(hint(page)).toContainText(/you win\s*Over 99%.*to call 1\s*25%/, SLOW);
  // Whether a royal does better to raise or to lie in wait is a close call.
  const options = await hint(page).locator("tbody th").allTextContents();
  expect([options.slice(0, 2).sort(), options.slice(2)]).toEqual([
    ["Call 1", "Raise to 4"],
    ["Fold"],
  ]);
  await expect(hint(page)).toContainText("against good players");
  await expect(hint(page).getByRole("img", { name: /^No pair 5\d%, A low pair/ })).toBeVisible();
  expect(page.workers()).toHaveLength(1);
  await expectAccessible(page);
});

test("the hint leaves the table in play, and follows the hand to the draw", async ({ page }) => {
  await resumeTable(page, [100, 100], [], { hands: ["Ks Kh Kd 7c 2s"] });
  await coachSwitch(page).check();
  await named(page, "Hint").click();
  await expect(hint(page)).toContainText("The coach’s pick", SLOW);
  const [felt, beside] = await Promise.all(
    [page.locator(".felt"), hint(page)].map((part) => part.boundingBox()),
  );
  expect(beside.x).toBeGreaterThanOrEqual(felt.x + felt.width);
  while ((await mainButton(page).textContent()) !== "Draw no cards")
    await pressAfresh(mainButton(page));
  const keepsKings = /Draw \d cards?\. Steady drew \d\. Keep (K[♠♥♦]\ufe0e ?){3}/;
  await expect(hint(page)).toContainText(keepsKings, SLOW);
});

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [844, 390],
  [1280, 800],
]) {
  test(`the coach's switch is labelled and in view at ${width} by ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await resumeTable(page, Array(6).fill(100), ["fold", "fold", "fold"]);
    await expect(coachSwitch(page)).toBeInViewport({ ratio: 1 });
    await expect(coachSwitch(page)).toHaveText("Coach", { useInnerText: true });
    await coachSwitch(page).check();
    await named(page, "Hint").click();
    await expect(hint(page)).toContainText("The coach’s pick", SLOW);
    await expect(hint(page).getByRole("heading")).toBeInViewport();
    await expectNoSidewaysScroll(page);
  });
}

test("a review steps through the decisions by keyboard, and then shows all", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await resumeTable(page, [100, 100], ["fold"], ROYAL);
  await coachSwitch(page).check();
  await page.getByRole("button", { name: /^Mistakes cost/ }).click(SLOW);
  await expect(dialog(page)).toContainText(
    /Decision 1 of 1\s*Study this\s*Mistake You chose: Fold. That cost/,
  );
  await expect(dialog(page).locator(".seat .mini-cards")).toHaveCount(0);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.keyboard.press("Enter");
  await expect(dialog(page).locator(".seat .mini-cards")).toHaveCount(1);
  await expect(dialog(page).locator(".reveal li")).toHaveCount(2);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("of twenty hands with deliberate mistakes, the list finds the costliest", async ({ page }) => {
  test.slow();
  // A royal flush is folded to a bet of 100, which no later fold of a blind can match.
  const pat = { draw: [] };
  const opening = [{ raise: 100 }, "call", pat, pat, { bet: 100 }];
  await resumeTable(page, [200, 200], opening, { ...ROYAL, kind: { limit: "none" } });
  const fold = named(page, "Fold");
  for (let hand = 1; hand <= 20; hand++) {
    while ((await mainButton(page).textContent()) !== "Next hand") {
      await pressAfresh((await fold.isVisible()) ? fold : mainButton(page));
    }
    if (hand < 20) await pressAfresh(mainButton(page));
  }
  await page.reload();
  await named(page, "Past hands").click();
  await page.getByRole("switch", { name: "Coach me" }).check();
  await expect(dialog(page)).toContainText("Where your chips went, over 20 hands", SLOW);
  await expect(page.locator(".leaks li").first()).toContainText(/Folding too soon.*Hand 1/);
  const first = page.locator(".hand-list tbody tr").first();
  await expect(first).toContainText("Hand 20");
  await page.getByRole("combobox").selectOption("Costliest mistakes");
  await expect(first.locator("th, td")).toHaveText([/^Hand 1(?!\d)/, "-100", /^[34]\d\d(\.\d)?$/]);
  await expectAccessible(page);

  const saving = page.waitForEvent("download");
  await named(page, "Save them all (PHHS)").click();
  const file = await readFile(await (await saving).path(), "utf8");
  expect(file.match(/^\[\d+\]\nvariant = "N5CD"/gm)).toHaveLength(20);

  await first.getByRole("button").click();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toContainText(
    /Decision 3 of 3\s*Study this\s*Mistake You chose: Fold/,
    SLOW,
  );
});

test("with the coach off, a kept hand is replayed move by move, in Japanese", async ({ page }) => {
  await resumeTable(page, [100, 100], [{ raise: 4 }, "fold"], ROYAL);
  await named(page, "日本語").click();
  await named(page, "過去のハンド").click();
  await page.getByRole("button", { name: "第1ハンド" }).click();
  await named(page, "次へ").click();
  await expect(dialog(page).locator(".counsel")).toHaveText("あなた：4にレイズ");
  expect(page.workers()).toHaveLength(0);
});
