// Exporting, importing, rescuing and erasing saves, and sharing them between tabs.

import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import {
  chooseGame,
  expect,
  expectAccessible,
  mainButton,
  named,
  openSavedData,
  openScreen,
  readHand,
  test,
} from "./support.js";

test.use({ reducedMotion: "reduce" });

const SAVE = readFileSync(new URL("../fixtures/saves/version-1.json", import.meta.url), "utf8");
const dialog = (page) => page.getByRole("dialog").last();

function choose(page, contents) {
  const file = { name: "save.json", mimeType: "application/json", buffer: Buffer.from(contents) };
  return page.locator("input[type=file]").setInputFiles(file);
}

async function confirm(page, verb) {
  await expect(dialog(page).getByRole("button", { name: "Cancel" })).toBeVisible();
  await Promise.all([
    page.waitForEvent("load"),
    dialog(page).getByRole("button", { name: verb }).click(),
  ]);
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), named(page, name).click()]);
  return readFile(await download.path(), "utf8");
}

test.beforeEach(({ page }) => page.goto("/"));

test("a version 1 save opens whole on every screen, even after an editor", async ({ page }) => {
  await openSavedData(page);
  await expectAccessible(page);
  await choose(
    page,
    `\ufeff${JSON.stringify(JSON.parse(SAVE), null, "\t").replaceAll("\n", "\r\n")}`,
  );
  await confirm(page, "Import");
  await expect(mainButton(page)).toHaveText("Draw 2 cards");
  await expect(page.locator(".notice")).toContainText("The file has been imported.");
  await expect(page.locator("body")).toHaveClass(/four-colours/);
  for (const [screen, shown] of [
    ["Video poker", "駅前 Café"],
    ["Table", "Careful"],
    ["Deck", "37 of 52 cards left"],
    ["Janken", "4 rounds"],
  ]) {
    await openScreen(page, screen);
    await expect(page.locator("#screen")).toContainText(shown);
  }
  await expect(page.locator(".notice")).toHaveCount(0);
  await openSavedData(page);
  const { records } = JSON.parse(await downloaded(page, "Export"));
  const { trainer, janken, table, play, preferences, ...unchanged } = JSON.parse(SAVE).records;
  const { ledgers, round, drill, tables, ...besides } = trainer.state;
  const trainerNow = {
    ...besides,
    hands: 1,
    round: { ...round, hands: 1 },
    drill: { ...drill, round: { ...drill.round, hands: 1 } },
    tables: { ...tables, linked: null, edited: null },
  };
  const series = (recent) => ({ earlier: Array(3).fill([0, 0, 0]), recent });
  const { current, waiting } = janken.state;
  expect(records).toEqual({
    ...unchanged,
    preferences: {
      version: 3,
      state: { ...preferences.state, sound: false, back: "slate", cloth: "green" },
    },
    play: {
      version: 2,
      state: { ...play.state, has_drawn: true, collection: [], novelty: null, waiting: null },
    },
    table: { version: 3, state: expect.anything(), parts: expect.anything() },
    coach: expect.objectContaining({ version: 2, state: { on: false } }),
    trainer: { version: 3, state: trainerNow, parts: ledgers },
    trip: expect.objectContaining({ version: 1 }),
    janken: { version: 2, state: { current: series(current), waiting: waiting.map(series) } },
  });
  expect(
    records.table.parts.map(({ table }) => table.dealer.accounts.map(({ net }) => net)),
  ).toEqual([table.state.current, ...table.state.waiting].map(({ table }) => table.nets));
});

test("a bad file changes nothing, and damage to one screen spares the others", async ({ page }) => {
  await readHand(page);
  const before = await page.evaluate(() => JSON.stringify(localStorage));
  await openSavedData(page);
  for (const [contents, complaint] of [
    ["0".repeat(10_000_001), "far larger than any export"],
    [SAVE.slice(0, 500), "cut short"],
    ['{"name":"something else"}', "not a Draw Poker export"],
    [readFileSync(new URL("../../www/icon.png", import.meta.url)), "not a Draw Poker export"],
  ]) {
    await choose(page, contents);
    await expect(page.getByRole("alert")).toContainText(complaint);
  }
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toBe(before);

  await choose(page, Buffer.from(`\ufeff${SAVE.replace('"deals":[3]', '"deals":[9]')}`, "utf16le"));
  await expect(dialog(page)).toContainText("Deck is damaged in the file, and is left out.");
  await confirm(page, "Import");
  await expect(mainButton(page)).toHaveText("Draw 2 cards");
});

test("a save that was set aside can be downloaded, and deleted", async ({ page }) => {
  await page.evaluate(() => localStorage.setItem("draw-poker.janken", "{half a sa"));
  const hand = await readHand(page);
  await openScreen(page, "Janken");
  await named(page, "Saved data").click();
  expect(await downloaded(page, "Download")).toContain('"janken":{half a sa');
  await expect(named(page, "Restore")).toHaveCount(0);
  await named(page, "Delete").click();
  await dialog(page).getByRole("button", { name: "Delete" }).click();
  await expect(named(page, "Download")).toHaveCount(0);
  await expect(page.locator(".notice")).toHaveText("Done: Delete.Undo");
  await page.goto("/");
  expect(await readHand(page)).toEqual(hand);
});

test("a set-aside save that can now be read is offered back, and nothing is lost", async ({
  page,
}) => {
  const record = JSON.stringify(JSON.parse(SAVE).records.janken);
  await page.evaluate((text) => localStorage.setItem("draw-poker.janken.aside.1", text), record);
  await page.goto("/#janken");
  await named(page, "Rock").click();
  await expect(page.locator(".notice")).toContainText(
    "A Janken save that was set aside can be restored",
  );
  for (const rounds of ["4 rounds", "1 round"]) {
    await named(page, "Saved data").click();
    await expect(named(page, "Restore")).toBeVisible();
    await expectAccessible(page);
    await named(page, "Restore").click();
    await confirm(page, "Restore");
    await expect(page.locator(".rounds")).toContainText(rounds);
    await expect(page.locator("#notices")).toContainText("The save has been restored.");
  }
});

test("an import sets aside what it cannot read, which imports once it is mended", async ({
  page,
}) => {
  const newer = JSON.stringify({ ...JSON.parse(SAVE).records.janken, version: 999 });
  await page.evaluate((text) => localStorage.setItem("draw-poker.janken", text), newer);
  await openSavedData(page);
  await choose(page, SAVE);
  await confirm(page, "Import");
  await openSavedData(page);
  const rescued = await downloaded(page, "Download");
  await choose(page, rescued);
  await expect(page.getByRole("alert")).toContainText("Janken is from a newer version");
  await choose(page, rescued.replace('"version":999', '"version":1'));
  await expect(dialog(page)).toContainText("This replaces what is saved here for: Janken.");
});

test("erasing asks first, and another tab does not bring anything back", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto("/#janken");
  await named(other, "Rock").click();
  await openSavedData(page);
  await named(page, "Erase all progress").click();
  await named(page, "Cancel").click();
  await expect(other.locator(".rounds")).toContainText("1 round");
  await named(page, "Erase all progress").click();
  await confirm(page, "Erase all progress");
  await expect(other.locator(".rounds")).toContainText("Points decide it");
  await expect(page.locator(".notice")).toContainText("All progress has been erased.");
  await page.reload();
  await readHand(page);
  await expect(page.locator(".notice")).toHaveCount(0);
});

const everythingStored = (page) => page.evaluate(() => ({ ...localStorage }));

test("erasing takes what is known of rooms too, and can be undone after a reload", async ({
  page,
}) => {
  await page.goto("/#janken");
  await named(page, "Rock").click();
  await page.evaluate(() => {
    localStorage["draw-poker-rooms"] = '{"name":"Ann","tokens":[["room","secret"]]}';
    localStorage["draw-poker-rooms.hands"] = '["a hand"]';
  });
  const before = await everythingStored(page);
  await openSavedData(page);
  await named(page, "Erase all progress").click();
  await expect(dialog(page)).toContainText("your name, your seats and your past hands");
  await confirm(page, "Erase all progress");
  expect(JSON.stringify(await everythingStored(page))).not.toMatch(/Ann|secret|a hand/);

  await expect(named(page, "Undo")).toBeVisible();
  await page.reload();
  await named(page, "Paper").click();
  await named(page, "Paper").click();
  await openSavedData(page);
  await expectAccessible(page);
  await Promise.all([page.waitForEvent("load"), named(page, "Undo").click()]);
  await expect(page.locator(".rounds")).toContainText("1 round");
  expect(await everythingStored(page)).toEqual(before);

  // What the undoing replaced is kept as well.
  await openSavedData(page);
  await named(page, "Undo").click();
  await expect(page.locator(".rounds")).toContainText("2 rounds");
});

test("two imports running can both be undone", async ({ page }) => {
  const hand = await readHand(page);
  for (let count = 0; count < 2; count++) {
    await openSavedData(page);
    await choose(page, SAVE);
    await confirm(page, "Import");
    await expect(named(page, "Undo")).toBeVisible();
  }
  await openSavedData(page);
  const earliest = dialog(page).getByRole("button", { name: "Undo" }).last();
  await Promise.all([page.waitForEvent("load"), earliest.click()]);
  expect(await readHand(page)).toEqual(hand);
});

for (const pressed of [1, 2]) {
  test(`two tabs at the Table, ${pressed} of them pressed without a pause, harm nothing`, async ({
    page,
    context,
  }) => {
    test.slow();
    await page.evaluate(() =>
      localStorage.setItem("draw-poker.coach", '{"version":1,"state":{"on":true}}'),
    );
    await page.goto("/#table");
    await chooseGame(page, "Instant");
    const tabs = [page, await context.newPage()];
    await tabs[1].goto("/#table");
    await expect(mainButton(tabs[1])).toBeVisible();
    await tabs[1].evaluate(() => {
      const write = Storage.prototype.setItem;
      window.writes = 0;
      Storage.prototype.setItem = function (...args) {
        window.writes += 1;
        write.apply(this, args);
      };
    });
    const playOn = async () => {
      for (let press = 0; press < 80; press++) {
        document.querySelector(".main-button").click();
        await new Promise((resolve) => setTimeout(resolve, 40));
      }
    };
    await Promise.all(tabs.slice(0, pressed).map((tab) => tab.evaluate(playOn)));
    if (pressed === 1) expect(await tabs[1].evaluate(() => window.writes)).toBe(0);
    const keys = await page.evaluate(() => Object.keys(localStorage).join());
    expect(keys).toContain("draw-poker.coach.part");
    expect(keys).not.toContain("aside");
    for (const tab of tabs) await expect(tab.locator(".notice")).toHaveCount(0);
  });
}

test("two tabs lose none of each other's progress on any screen", async ({ page, context }) => {
  test.slow();
  const tabs = [page, await context.newPage()];
  const record = (tab, name) =>
    tab.evaluate((key) => JSON.parse(localStorage.getItem(key)), `draw-poker.${name}`);
  const pressMain = (tab) => tab.locator(".main-button, .think").dispatchEvent("click");
  const pressFold = (tab) =>
    tab
      .getByRole("button", { name: /^(Fold|Check|Draw|Next hand)/ })
      .first()
      .dispatchEvent("click");
  const threeTrainerHands = async () => {
    await tabs[1].getByRole("link", { name: "Progress" }).click();
    await expect(tabs[1].locator(".figures dd").first()).toHaveText("3");
  };
  const aSecondHand = () => expect(tabs[1].locator(".stakes")).toContainText(/Hand [2-9]/);
  for (const [screen, setting, press, progress] of [
    ["play", "Coach", pressMain, ({ score }) => expect(score.hands).toBe(3)],
    ["trainer", "Silent", pressMain, threeTrainerHands],
    ["table", "Instant", pressFold, aSecondHand],
    ["deck", "Joker", pressMain, ({ deals }) => expect(deals).toHaveLength(6)],
    ["janken", "Red", pressMain, ({ current }) => expect(current.recent.rounds).toHaveLength(12)],
  ]) {
    for (const tab of tabs) await tab.goto(`/#${screen}`);
    if (screen === "table") await chooseGame(page, setting);
    else await page.locator(".option", { hasText: new RegExp(`^${setting}`) }).click();
    for (let turn = 0; turn < 6; turn++) {
      // A write takes a moment to reach the other tab.
      await expect(async () =>
        expect(await record(tabs[0], screen)).toEqual(await record(tabs[1], screen)),
      ).toPass({ timeout: 5000 });
      const before = await record(tabs[turn % 2], screen);
      await press(tabs[turn % 2]);
      expect(await record(tabs[turn % 2], screen)).not.toEqual(before);
    }
    await progress((await record(tabs[1], screen)).state);
  }
});
