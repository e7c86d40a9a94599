// Playing at a table by finger or by key, for the tests of Learn.

import { cards, expect, mainButton } from "./support.js";

/** Longer than a double press, so that each tap is taken as meant. */
const BETWEEN_TAPS_MS = 520;

export const byTouch = {
  use: { hasTouch: true, viewport: { width: 360, height: 640 } },
  async press(page, control) {
    await page.waitForTimeout(BETWEEN_TAPS_MS);
    await control.tap();
  },
  mark: (page, position) => cards(page).nth(position).tap(),
};

export const byKeyboard = {
  use: {},
  /** Tabs to the control, which shows that a keyboard can reach it. */
  async press(page, control) {
    await expect(control).toBeVisible();
    const hasFocus = () => control.evaluate((element) => element === document.activeElement);
    await page.keyboard.press("Shift");
    for (let tabs = 0; !(await hasFocus()); tabs += 1) {
      expect(tabs).toBeLessThan(60);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  },
  mark: (page, position) => page.keyboard.press(String(position + 1)),
};

/** Marks the cards whose names do not match. */
export async function keepOnly(page, input, kept) {
  const names = await cards(page).evaluateAll((all) => all.map((card) => card.ariaLabel));
  for (const [position, name] of names.entries()) {
    if (!kept.test(name)) await input.mark(page, position);
  }
  await input.press(page, mainButton(page));
}

/** Presses “Copy link”, and gives what it copied. */
export async function copiedLink(page) {
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => {
      window.copied = text;
    };
  });
  await page.getByRole("button", { name: "Copy link" }).click();
  return page.evaluate(() => window.copied);
}
