import { cards, expect, mainButton, readHand, test } from "./support.js";

const KEY = "draw-poker.play";
const stored = (page, key) => page.evaluate((name) => localStorage.getItem(name), key);

test("a reload resumes the same hand, marks and draw", async ({ page }) => {
  await page.goto("/");
  const dealt = await readHand(page);
  await page.reload();
  expect(await readHand(page)).toEqual(dealt);

  await cards(page).nth(3).click();
  await page.reload();
  expect(await readHand(page)).toEqual(dealt.with(3, `${dealt[3]}*`));

  await mainButton(page).click();
  const drawn = await readHand(page);
  await page.reload();
  expect(await readHand(page)).toEqual(drawn);
  await expect(mainButton(page)).toHaveText("Deal");
});

test("unreadable saves are set aside, each in its own place", async ({ page }) => {
  await page.goto("/");
  await readHand(page);
  const good = await stored(page, KEY);
  const saves = [
    [good.slice(0, -9), "damaged"],
    [good.replace('"marked":[]', '"marked":[9]'), "damaged"],
    ["null", "damaged"],
    ['{"version":999,"state":"anything"}', "newer version"],
  ];
  for (const [save, complaint] of saves) {
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, save]);
    await page.reload();
    await expect(page.locator(".notice")).toContainText(complaint);
    await mainButton(page).click();
    await expect(mainButton(page)).toHaveText("Deal");
  }
  for (const [index, [save]] of saves.entries()) {
    expect(await stored(page, `${KEY}.aside.${index + 1}`)).toBe(save);
  }
});

test("with storage blocked, the game plays and says so", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await page.goto("/");
  await expect(page.locator(".notice")).toContainText("blocked or full");
  await mainButton(page).click();
  await expect(mainButton(page)).toHaveText("Deal");
});

test("with storage full, the game plays and a damaged save stays put", async ({ page }) => {
  await page.goto("/");
  await readHand(page);
  const damaged = "{".repeat(2000);
  await page.evaluate(
    ([key, text]) => {
      localStorage.setItem(key, text);
      for (let size = 2 ** 22, index = 0; size >= 1; index++) {
        try {
          localStorage.setItem(`filler${index}`, "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    },
    [KEY, damaged],
  );
  await page.reload();
  await expect(page.locator(".notice")).toContainText("blocked or full");
  await mainButton(page).click();
  await expect(mainButton(page)).toHaveText("Deal");
  expect(await stored(page, KEY)).toBe(damaged);
});

test("two tabs play one hand between them", async ({ page, context }) => {
  await page.goto("/");
  await readHand(page);
  const other = await context.newPage();
  await other.goto("/");
  await cards(other).nth(0).click();
  await expect(mainButton(page)).toHaveText("Draw 1 card");
  await cards(page).nth(4).click();
  await expect(mainButton(other)).toHaveText("Draw 2 cards");
});

test("open tabs keep their hand through damage, and leave a newer release's save", async ({
  page,
  context,
}) => {
  await page.goto("/");
  const hand = await readHand(page);
  const other = await context.newPage();
  await other.goto("/");
  await readHand(other);
  const overwrite = (text) =>
    other.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);

  await overwrite("{");
  await expect(page.locator(".notice")).toContainText("damaged");
  await expect.poll(() => stored(other, KEY)).toContain("seed");
  expect([await readHand(page), await readHand(other)]).toEqual([hand, hand]);

  await overwrite('{"version":2}');
  await expect(page.locator(".notice").last()).toContainText("no longer saves");
  await mainButton(page).click();
  await expect(mainButton(page)).toHaveText("Deal");
  expect(await stored(page, KEY)).toBe('{"version":2}');
});

test("the browser is asked to keep the saves once there is progress", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await page.goto("/");
  await mainButton(page).click();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  for (let press = 0; press < 25; press++) await page.keyboard.press("Enter");
  expect(await page.evaluate(() => window.asked)).toBe(1);
});
