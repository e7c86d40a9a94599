import {
  cards,
  chooseAceLow,
  expect,
  link,
  mainButton,
  named,
  openHand,
  pressAfresh,
  readHand,
  test,
} from "./support.js";

const QUADS = "9s 9h 9d 2c Ks 9c";

/** Exchanges the last card, and counts what then moves. */
async function drawLast(page, cardText) {
  await openHand(page, cardText);
  await cards(page).last().click();
  return mainButton(page).evaluate((button) => {
    button.click();
    return document.querySelectorAll(".sparks span").length;
  });
}

test("a rarer hand is celebrated more, with its true odds, and delays nothing", async ({
  page,
}) => {
  const trips = await drawLast(page, "9s 9h 3d 2c Ks 9c");
  expect(await drawLast(page, QUADS)).toBeGreaterThan(trips);
  await expect(page.locator(".instruction")).toHaveText("1 in 47 from that draw");
  await page.keyboard.press("Enter");
  await expect(mainButton(page)).toHaveText("Draw (keep all)");
  await expect(page.locator(".sparks span, .cover")).toHaveCount(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await drawLast(page, QUADS)).toBe(0);
});

test("the ladder collects a first, and remembers it", async ({ page }) => {
  await page.goto("/");
  await mainButton(page).click();
  await expect(page.locator(".instruction")).toContainText("Your first!");
  const made = (await readHand(page)).join(", ");
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(page.locator(".ladder .made")).toContainText("×1");
  await expect(page.locator(".ladder .made").getByRole("img")).toHaveAccessibleName(made);
});

test("there is no sound until it is asked for, and then on three screens", async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes += 1;
      start.call(this, when);
    };
  });
  const notes = () => page.evaluate(() => window.notes);
  await drawLast(page, QUADS);
  expect(await notes()).toBe(0);
  await page.getByRole("switch", { name: "Sound" }).click();
  await page.reload();
  for (const [screen, part] of Object.entries({
    Play: "play",
    "Video poker": "trainer",
    Table: "table",
  })) {
    await link(page, screen).click();
    await expect(page.locator(`:is(#screen, .table-and-hint) > .${part}`)).toBeVisible();
    const before = await notes();
    await expect(async () => {
      await pressAfresh(page);
      expect(await notes()).toBeGreaterThan(before);
    }).toPass();
  }
});

test("a hand that a link interrupts comes back", async ({ page }) => {
  await page.goto("/");
  await cards(page).nth(2).click();
  const before = await readHand(page);
  await openHand(page, QUADS);
  await expect(page.getByText("Your own hand comes back")).toBeVisible();
  for (const key of ["Enter", "Enter"]) await pressAfresh(page, key);
  expect(await readHand(page)).toEqual(before);
});

test("rules taken up for the next deal can still be applied to this hand", async ({ page }) => {
  await chooseAceLow(page);
  await openHand(page, "As Kd Qs Js Th");
  await named(page, "Use them from the next deal").click();
  await page.getByRole("button", { name: /Change/ }).click();
  await named(page, "Apply to this hand").click();
  await expect(page.locator(".rank")).toHaveText("Straight, ace high");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the cards are large, and each can be hit", async ({ page }) => {
    await openHand(page, QUADS);
    for (const card of await cards(page).all()) {
      expect(await card.evaluate((button) => button.offsetWidth)).toBeGreaterThanOrEqual(85);
      await card.tap();
    }
    await expect(mainButton(page)).toHaveText("Draw 5 cards");
  });

  test("the coach's odds are in view with the cards", async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 553 });
    await openHand(page, QUADS);
    await page.getByRole("switch", { name: "Coach" }).check();
    await page.evaluate(() => scrollTo(0, 0));
    await cards(page).last().tap();
    await expect(page.locator(".brief")).toContainText("Four of a kind 1 in 47");
    await expect(page.locator(".brief")).toBeInViewport({ ratio: 1 });
  });
});
