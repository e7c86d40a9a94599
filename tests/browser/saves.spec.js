import {
  cards,
  expect,
  link,
  mainButton,
  named,
  openScreen,
  pressAfresh,
  readHand,
  test,
} from "./support.js";

test.use({ reducedMotion: "reduce" });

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
  const saves = [good.slice(0, -9), good.replace('"marked":[]', '"marked":[9]'), "null"];
  for (const save of saves) {
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, save]);
    await page.reload();
    await expect(page.locator(".notice")).toContainText("The Play save was damaged");
    await mainButton(page).click();
    await expect(mainButton(page)).toHaveText("Deal");
  }
  for (const [index, save] of saves.entries()) {
    expect(await stored(page, `${KEY}.aside.${index + 1}`)).toBe(save);
  }
});

test("a save from a newer version stays where it is", async ({ page }) => {
  const newer = '{"version":999,"state":"anything"}';
  await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [KEY, newer]);
  await page.goto("/");
  await mainButton(page).click();
  await expect(mainButton(page)).toHaveText("Deal");
  await expect(page.locator(".notice")).toContainText("The Play save is from a newer version");
  expect([await stored(page, KEY), await stored(page, `${KEY}.aside.1`)]).toEqual([newer, null]);
});

test("damaged settings are not called lost progress, and the notice can be closed", async ({
  page,
}) => {
  await page.addInitScript(() => localStorage.setItem("draw-poker.preferences", "{"));
  await page.goto("/");
  await openScreen(page, "Deck");
  await expect(page.locator(".spread")).toBeVisible();
  await expect(page.locator(".notice")).toContainText("Your settings were damaged");
  await named(page, "Close").click();
  await link(page, "Play").click();
  await readHand(page);
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("the warning goes once storage works again", async ({ page }) => {
  await page.goto("/");
  await readHand(page);
  await page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await cards(page).first().click();
  await expect(page.locator(".notice")).toContainText("blocked or full");
  await page.evaluate(() => {
    Storage.prototype.setItem = window.setItem;
  });
  await cards(page).last().click();
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("with storage blocked, the game plays and says so on every screen", async ({ page }) => {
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
  await named(page, "Close").click();
  await openScreen(page, "Janken");
  await expect(page.locator(".arena")).toBeVisible();
  await expect(page.locator(".notice")).toContainText("blocked or full");
  await named(page, "日本語").click();
  await expect(page.locator(".notice")).toContainText("保存領域が使えない");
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

  await overwrite('{"version":999}');
  await expect(page.locator(".notice").last()).toContainText("is not saved");
  await mainButton(page).click();
  await expect(mainButton(page)).toHaveText("Deal");
  expect(await stored(page, KEY)).toBe('{"version":999}');
});

test("the browser is asked to keep the saves once there is progress", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await page.goto("/");
  await mainButton(page).click();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await page.goto("/#daily");
  await expect(page.getByText("Hand 1 of 10")).toBeVisible();
  for (let press = 0; press < 3; press++) await pressAfresh(page);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test("a change of language keeps a finished battle and a finished trial", async ({ page }) => {
  for (const [screen, start, result] of [
    ["janken", "Start", ".standing"],
    ["deck", "Run", ".verdict small"],
  ]) {
    await page.goto(`/#${screen}`);
    await expect(named(page, start)).toBeVisible();
    await page.getByRole("textbox").fill("2345");
    await named(page, start).click();
    await expect(page.locator("#status")).not.toBeEmpty();
    const before = await page.locator(result).textContent();
    await named(page, "日本語").click();
    await expect(page.locator(result)).not.toHaveText(before);
    await expect(page.locator("#status")).toBeEmpty();
    await named(page, "English").click();
    await expect(page.locator(result)).toHaveText(before);
    await expect(page.getByRole("textbox")).toHaveValue("2345");
  }
});
