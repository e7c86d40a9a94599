// Every test gets a loopback server, and fails on any console error or outside request.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { CHECKOUT } from "../../scripts/lib/sites.js";
import { serve } from "../../server/static-files.js";

export { expect };

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads this pattern for dependencies
    async ({}, use) => {
      const site = await serve(CHECKOUT);
      await use(site.url);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  // Takes a function that stops a test's own server. It runs once no page is left to see that.
  afterPages: async ({ browser }, use) => {
    const stops = [];
    await use((stop) => stops.push(stop));
    await Promise.all(browser.contexts().map((context) => context.close()));
    for (const stop of stops) await stop();
  },
  problems: [
    async ({ context }, use) => {
      const problems = [];
      context.on("console", (line) => line.type() === "error" && problems.push(line.text()));
      // The browser's own errors, such as an aborted download, can come without a stack.
      context.on("weberror", (failure) => {
        const { stack, message } = failure.error();
        problems.push(stack || message);
      });
      context.on("request", (request) => {
        if (!/^(http:\/\/127\.0\.0\.1:|file:|blob:|data:)/.test(request.url())) {
          problems.push(request.url());
        }
      });
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});

export const cards = (page) => page.locator(".hand .slot:not([hidden]) button");
export const mainButton = (page) => page.locator(".main-button");
export const named = (page, name) => page.getByRole("button", { name, exact: true });

/** The hand as a screen reader has it: each card's name, starred if it is marked. */
export async function readHand(page) {
  await expect(cards(page)).toHaveCount(5);
  return cards(page).evaluateAll((all) =>
    all.map((card) => card.ariaLabel + (card.ariaPressed === "true" ? "*" : "")),
  );
}

/**
 * Presses a key, on a page or a control, as a fresh intent. Another key comes first, or it might be
 * taken for half of a double press.
 */
export async function pressAfresh(target, key = "Enter", options = {}) {
  const keyboard = target.keyboard ?? target;
  await keyboard.press("Shift", options);
  await keyboard.press(key, options);
}

/** Opens Play, and makes ace-low the player's own setting. */
export async function chooseAceLow(page) {
  await page.goto("/");
  await page.getByRole("button", { name: /Change/ }).click();
  await page.getByRole("radio", { name: "Ace-low, the tutorial's rule" }).check();
  await page.keyboard.press("Escape");
}

export async function openHand(page, cardText, rules = "ace-low") {
  await page.goto(`/#play?${new URLSearchParams({ seed: "test", cards: cardText, rules })}`);
  await expect(page).toHaveURL(/#play$/);
}

export async function expectAccessible(page) {
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map((a) => a.finished)));
  // The usual mode opens a second page each time, for the sake of frames, and the game has none.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  // Our fragments are routes, and axe takes any that is scrolled out of sight for a broken skip link.
  axe.disableRules("skip-link");
  const { violations } = await axe.analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow).toBeLessThanOrEqual(0);
}

export const link = (page, name) => page.getByRole("link", { name, exact: true });

/** Goes to a screen by its link, which for some is under More. */
export async function openScreen(page, name) {
  if (["Deck", "Janken"].includes(name)) await page.locator("nav summary").click();
  await page.locator("#masthead").getByRole("link", { name, exact: true }).click();
}

export async function openSavedData(page) {
  await named(page, "Settings").click();
  await page.getByRole("dialog").getByRole("button", { name: "Saved data" }).click();
  await expect(named(page, "Export")).toBeVisible();
}

/** Chooses the first of the Trainer's tables that a search finds. */
export async function chooseTable(page, query) {
  await page.locator(".table-picker").click();
  await page.getByRole("searchbox").fill(query);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** A heads-up hand in which the player closes the last round of betting. */
export const LAST_TO_ACT = ["call", "check", { draw: [] }, { draw: [] }, "check"];

/**
 * Opens the Table on a saved hand, so that the test does not depend on the deal.
 * `hands` has card text by seat, and `kind` what differs from a casual fixed-limit cash game.
 */
export async function resumeTable(page, stacks, actions, options = {}) {
  const { pace = "instant", hands = [], kind, habits = {} } = options;
  const usual = {
    opponents: stacks.length - 1,
    limit: "fixed",
    level: "casual",
    tournament: false,
  };
  const dealer = {
    kind: { ...usual, ...kind },
    hand: { deal: { seed: "test", number: 0, stacks, button: 0, hands }, actions },
    previous: null,
    accounts: stacks.map(() => ({ net: 0, bought: 0 })),
  };
  const past = { timeline: [], habits: Array(6).fill(habits), places: Array(6).fill(0) };
  const current = { table: { dealer }, marked: [], ...past };
  const record = JSON.stringify({ version: 2, state: { current, pace } });
  await page.goto("/#deck");
  await page.evaluate((text) => localStorage.setItem("draw-poker.table", text), record);
  await page.locator('nav a[href="#table"]').click();
  await expect(page.locator(".felt")).toBeVisible();
}

/** Picks options by their names. The game itself is `{ game }`. */
export async function chooseOptions(page, options) {
  for (const option of options) {
    if (option.game) await page.getByRole("combobox").selectOption(option.game);
    else await page.getByRole("radio", { name: option, exact: true }).check();
  }
}

/** Picks these in the Table's panel, and sits down. */
export async function chooseGame(page, ...options) {
  await page.getByRole("button", { name: "Change the game" }).click();
  await chooseOptions(page, options);
  await named(page, "Take a seat").click();
}

const PAT = { draw: [] };

/** A finished no-limit hand at six seats. The last of its three pots goes by a kicker. */
export const THREE_POTS = [
  [200, 200, 50, 200, 20, 200],
  ["fold", { raise: 20 }, { raise: 200 }, "call", "call", "call", ...Array(5).fill(PAT)],
  {
    kind: { limit: "none" },
    hands: [
      "Ks Kh Ac 7h 3d",
      "Kd Kc Qc 7d 2d",
      "9s 9h 9c 4h 5d",
      "2s 2h 8c 8h Jd",
      "3s 4s 6s Ts Js",
      "Qh Qd 5c 6h Td",
    ],
  },
];
