import {
  cards,
  chooseTable,
  expect,
  expectNoSidewaysScroll,
  mainButton,
  openHand,
  test,
} from "./support.js";

for (const locale of ["en-US", "ja-JP"]) {
  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [320, 640],
  ]) {
    test.describe(`${locale} at ${width}×${height}`, () => {
      test.use({ locale, viewport: { width, height }, reducedMotion: "reduce" });

      test("the Trainer's cards, rank and button fit beneath its longest table", async ({
        page,
      }) => {
        await page.goto("/#trainer");
        await chooseTable(page, "super double double");
        await mainButton(page).click();
        for (const part of [cards(page).first(), page.locator(".rank"), mainButton(page)]) {
          await expect(part).toBeInViewport({ ratio: 1 });
        }
        expect(await page.evaluate(() => scrollY)).toBe(0);
      });

      test("cards, rank and button fit, and targets are 44 px", async ({ page }) => {
        await openHand(page, "As Ks Qs Js Ts", "standard");
        await mainButton(page).click();
        for (const part of [
          ...(await cards(page).all()),
          page.locator(".rank"),
          mainButton(page),
        ]) {
          await expect(part).toBeInViewport({ ratio: 1 });
        }
        expect(await page.evaluate(() => scrollY)).toBe(0);
        await expectNoSidewaysScroll(page);
        const sides = await page.locator("button, a, summary").evaluateAll((all) => {
          const boxes = all
            .filter((e) => e.checkVisibility())
            .map((e) => e.getBoundingClientRect());
          return boxes.flatMap((box) => [box.width, box.height]);
        });
        expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
      });
    });
  }
}

for (const [reducedMotion, moves] of [
  ["reduce", false],
  ["no-preference", true],
]) {
  test(`with motion set to ${reducedMotion}, a draw animates: ${moves}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await openHand(page, "As");
    await cards(page).first().click();
    const running = await mainButton(page).evaluate((button) => {
      button.click();
      return document.querySelector(".slot").getAnimations().length;
    });
    expect(running > 0).toBe(moves);
  });
}

for (const locale of ["en-US", "ja-JP"]) {
  test.describe(`${locale} at 320 px`, () => {
    test.use({ locale, viewport: { width: 320, height: 640 } });

    test("no screen scrolls sideways", async ({ page }) => {
      for (const screen of ["deck", "janken", "table", "trainer"]) {
        await page.goto(`/#${screen}`);
        await expect(page.locator(`:is(#screen, .table-and-hint) > .${screen}`)).toBeVisible();
        await expectNoSidewaysScroll(page);
      }
      for (const tab of await page.locator(".trainer-bar a").all()) {
        await tab.click();
        await expect(tab).toHaveAttribute("aria-current", "page");
        await expectNoSidewaysScroll(page);
      }
    });
  });
}
