// Friends in a room, each in a browser of their own, on a real server.

import { HOSTS } from "../../scripts/rooms/child.js";
import { Guest, nextMove, SETTINGS } from "../../scripts/rooms/guest.js";
import { newRoomId } from "../../server/room-id.js";
import { test as base, cards, chooseOptions, expect, named, pressAfresh } from "./support.js";

export const PHONE = { width: 320, height: 568 };

export const test = base.extend({
  host: ["Node", { option: true }],
  server: async ({ afterPages, host }, use) => {
    const server = { ...(await HOSTS[host]()), start: HOSTS[host] };
    afterPages(() => server.kill());
    await use(server);
  },
  newGuest: async ({ browser, problems }, use) => {
    const contexts = [];
    await use(async (address, options) => {
      const context = await browser.newContext({ reducedMotion: "reduce", ...options });
      contexts.push(context);
      context.on("weberror", (failure) => problems.push(failure.error().stack));
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export async function startAgain(server, ...flags) {
  Object.assign(server, await server.start({ data: server.data, port: server.port, flags }));
}

export async function createRoom(page, server, name, ...options) {
  await page.goto(`${server.url}#table`);
  await named(page, "Play with friends").click();
  await page.getByLabel("Your name").fill(name);
  await chooseOptions(page, options);
  await named(page, "Create room").click();
  return page.getByLabel("Invite link").inputValue();
}

export async function join(page, name) {
  await page.getByLabel("Your name").fill(name);
  await named(page, "Join").click();
  await expect(page.locator(".lobby, .felt")).toBeVisible();
  return page;
}

export const caption = (page) => page.locator(".caption");
export const move = (page) =>
  page.locator(".actions button:not([aria-pressed], [hidden])", {
    hasText: /^(Call|Check|Draw \w)/,
  });

/** Whoever is due calls, checks or draws one card, until the hand is over. */
export async function playToShowdown(pages) {
  // A button stays until the server answers, so one that is seen may be gone before it is pressed.
  const briefly = { timeout: 2_000 };
  const step = async () => {
    for (const page of pages) {
      const [label] = await move(page).allTextContents();
      if (!label) continue;
      if (label === "Draw no cards") await cards(page).first().click(briefly);
      await pressAfresh(move(page), "Enter", briefly);
    }
    expect(await pages[0].locator(".result").count()).toBeGreaterThan(0);
  };
  await expect(step).toPass({ intervals: [30], timeout: 15_000 * pages.length });
  // Each rival has shown, or else mucked.
  for (const page of pages) {
    const endings = page
      .locator(".seat .mini-cards")
      .or(page.locator(".ring .note", { hasText: "Mucked" }));
    await expect(endings).toHaveCount(pages.length - 1);
  }
}

/** Seats these in order in a new room. `page` is one of them, and the rest are programs. */
export async function gather(server, page, names, settings = {}) {
  const [room, guests] = [newRoomId(), {}];
  for (const [index, name] of names.entries()) {
    if (name === "Ann") {
      await page.goto(`${server.url}#room/${room}`);
      await join(page, name);
      continue;
    }
    guests[name] = new Guest(server.url, room);
    const create = { name, settings: { ...SETTINGS, ...settings } };
    expect(await guests[name].ask(index === 0 ? { create } : { join: { name } })).toBeUndefined();
  }
  await guests[names[0]].ask({ host: "start" });
  return guests;
}

/** Each in turn waits until it is due, and does this. */
export async function allDo(type, ...guests) {
  for (const guest of guests) {
    await guest.until(() => guest.view.game?.table.legal.includes(type));
    const { step } = guest.view;
    guest.send(type === "next-hand" ? nextMove(guest.view) : { act: { step, action: { type } } });
    await guest.until(() => guest.view.step !== step || guest.view.game.is_ready);
  }
}

/** Takes a person's time over a button, since a press at one that has only just come is dropped. */
export async function seeAndPress(page, name) {
  await expect(named(page, name)).toBeVisible();
  await named(page, name).click({ delay: 550 });
}

export const seat = (page, name) => page.getByRole("group", { name, exact: true });

export const openPanel = (page) => page.getByRole("button", { name: /^Room/ }).click();

export async function inRoomPanel(page, action) {
  await openPanel(page);
  await named(page, action).click();
  await pressAfresh(named(page.getByRole("dialog", { name: action }), action));
}
