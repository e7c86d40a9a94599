// The Table's games other than five-card draw.

import {
  cards,
  chooseGame,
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

const PAT = { draw: [] };
const title = (page) => page.locator(".toolbar strong");
const of = (variant, limit = "fixed") => ({ variant, limit });

for (const [game, size, handNames] of [
  ["Jacks to open", 5, /pair|high|kind|straight|flush|house/i],
  ["Deuces wild", 5, /pair|high|kind|straight|flush|house/i],
  ["2-7 single draw", 5, /\w-\u2060\w+ low|pair|kind|straight|flush|house/i],
  ["2-7 triple draw", 5, /\w-\u2060\w+ low|pair|kind|straight|flush|house/i],
  ["Badugi", 4, /\w-\u2060\w+ badugi|-card \w/],
]) {
  test(`${game} is played to a showdown on a phone, and reviewed`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto("/#table");
    await chooseGame(page, { game }, "Instant");
    await expect(title(page)).toHaveText(game);
    await expect(cards(page)).toHaveCount(size);
    const shown = page.locator('.seat .note[data-kind="rank"]');
    while ((await shown.count()) === 0) await pressAfresh(mainButton(page));
    await expect(shown.first()).toHaveText(handNames);
    await expectNoSidewaysScroll(page);
    await page.getByRole("switch", { name: "Coach" }).check();
    await named(page, "Review").click();
    await expect(page.getByRole("dialog")).toContainText("The coach’s pick", { timeout: 30_000 });
    await page.keyboard.press("Escape");

    await named(page, "How to play").click();
    await expect(page.getByRole("dialog").getByRole("heading", { name: game })).toBeVisible();
    await expect(page.locator(".game-ladder li").first()).toContainText(handNames);
    await expectAccessible(page);
  });
}

test("a mixed tournament changes game every turn of the table, to its end", async ({ page }) => {
  test.slow();
  await page.goto("/#table");
  await chooseGame(page, { game: "Mixed" }, "Tournament", "1", "Instant");
  const played = [];
  const fold = named(page, "Fold");
  while ((await mainButton(page).textContent()) !== "New tournament") {
    if ((await mainButton(page).textContent()) === "Next hand")
      played.push(await title(page).textContent());
    // Folding lasts through all six games, and calling everything then ends it.
    const holdsOn = new Set(played).size < 6 && (await fold.isVisible());
    await pressAfresh(holdsOn ? fold : mainButton(page));
  }
  expect(new Set(played).size).toBe(6);
  expect(played.slice(0, 2)).toEqual(["Five-card draw", "Five-card draw"]);
  await expect(page.getByRole("status")).toContainText(/You finished (1st|2nd) of 2/);
});

test("the felt says which draw it is, and what each seat has drawn", async ({ page }) => {
  const firstDraw = [{ draw: [0, 1] }, { draw: [0] }];
  const actions = ["call", "check", ...firstDraw, "check", "check", PAT];
  await resumeTable(page, [100, 100], actions, { kind: of("triple-draw") });
  await expect(page.locator(".street")).toHaveText("Draw 2 of 3");
  await expect(page.locator(".drew")).toHaveText(["Drew 2, 0", "Drew 1"]);
  await named(page, "日本語").click();
  await expect(page.locator(".table")).not.toContainText(/[a-z]{3}/);
});

const TENS = { kind: of("jacks-to-open"), hands: ["Ts Th 8c 5d 3s", "Ks Kh 9c 6d 2s"] };

test("jacks to open offers no first bet without openers", async ({ page }) => {
  await resumeTable(page, [100, 100], ["check"], TENS);
  await expect(page.locator(".actions button:visible")).toHaveText(["Check"]);
  await expect(page.locator(".caption")).toContainText("It takes a pair of jacks");
});

test("jacks to open offers no fourth card without an ace", async ({ page }) => {
  await resumeTable(page, [100, 100], [{ bet: 2 }, "call", PAT], TENS);
  for (const position of [0, 1, 2, 3]) await cards(page).nth(position).click();
  await expect(mainButton(page)).toHaveText("Too many cards");
  await expect(mainButton(page)).toBeDisabled();
});

test("a wild card is marked, and counts as what it stands for", async ({ page }) => {
  await resumeTable(page, [100, 100], [], { kind: of("deuces-wild"), hands: ["Ks Kh 9c 6d 2s"] });
  await expect(page.locator(".hand .wild")).toHaveCount(1);
  await expect(page.locator(".table")).toContainText("Three of a kind");
});

test("the panel offers pot limit and antes only where a game takes them", async ({ page }) => {
  await page.goto("/#table");
  await page.getByRole("button", { name: "Change the game" }).click();
  const offered = page.locator(".stake-choices label");
  await expect(offered).toHaveText([
    "Fixed limit",
    "Pot limit",
    "No limit",
    "None",
    "Everyone antes",
  ]);
  await page.getByRole("combobox").selectOption("Jacks to open");
  await expect(offered).toHaveCount(0);
  await page.getByRole("combobox").selectOption("Five-card draw");
  await page.keyboard.press("Escape");
  await chooseGame(page, "Pot limit", "Everyone antes", "Instant");
  await expect(page.locator(".stakes")).toContainText("Blinds 1/2, ante 1");
  await expect(page.locator(".sizes button")).not.toContainText(["All in"]);
});
