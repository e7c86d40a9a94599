// Friends in a room, each in a browser of their own, on a real server.

import { readFileSync } from "node:fs";
import config from "../../playwright.config.js";
import { startServer } from "../../scripts/rooms/child.js";
import { Guest, nextMove, SETTINGS } from "../../scripts/rooms/guest.js";
import { newRoomId } from "../../server/rooms.js";
import {
  test as base,
  cards,
  chooseOptions,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  link,
  mainButton,
  named,
  pressAfresh,
  readHand,
} from "./support.js";

const PHONE = { width: 320, height: 568 };

// The name that a home router might give this machine.
const { launchOptions } = config.use;
const args = [...launchOptions.args, "--host-resolver-rules=MAP poker.lan 127.0.0.1"];
base.use({ launchOptions: { ...launchOptions, args } });

const test = base.extend({
  server: async ({ afterPages }, use) => {
    const server = await startServer();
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

async function startAgain(server, ...flags) {
  Object.assign(server, await startServer({ data: server.data, port: server.port, flags }));
}

async function createRoom(page, server, name, ...options) {
  await page.goto(`${server.url}#table`);
  await named(page, "Play with friends").click();
  await page.getByLabel("Your name").fill(name);
  await chooseOptions(page, options);
  await named(page, "Create room").click();
  return page.getByLabel("Invite link").inputValue();
}

async function join(page, name) {
  await page.getByLabel("Your name").fill(name);
  await named(page, "Join").click();
  await expect(page.locator(".lobby, .felt")).toBeVisible();
  return page;
}

const caption = (page) => page.locator(".caption");
const move = (page) => page.getByRole("button", { name: /^(Call|Check|Draw \w)/ });

/** Whoever is due calls, checks or draws one card, until the hand is over. */
async function playToShowdown(pages) {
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
  await expect(step).toPass({ intervals: [30], timeout: 20_000 });
  for (const page of pages)
    await expect(page.locator(".seat .mini-cards")).toHaveCount(pages.length - 1);
}

/** Seats these in order in a new room. `page` is one of them, and the rest are programs. */
async function gather(server, page, names, settings = {}) {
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
async function allDo(type, ...guests) {
  for (const guest of guests) {
    await guest.until(() => guest.view.game?.table.legal.includes(type));
    const { step } = guest.view;
    guest.send(type === "next-hand" ? nextMove(guest.view) : { act: { step, action: { type } } });
    await guest.until(() => guest.view.step !== step || guest.view.game.is_ready);
  }
}

/** Takes a person's time over a button, since a press at one that has only just come is dropped. */
async function seeAndPress(page, name) {
  await expect(named(page, name)).toBeVisible();
  await named(page, name).click({ delay: 550 });
}

const seat = (page, name) => page.getByRole("group", { name, exact: true });

async function inRoomPanel(page, action) {
  await page.getByRole("button", { name: /^Room/ }).click();
  await named(page, action).click();
  await pressAfresh(named(page.getByRole("dialog", { name: action }), action));
}

test("three people play to showdowns, while one reloads and one leaves", async ({
  page: ann,
  server,
  newGuest,
}) => {
  test.slow();
  const invite = await createRoom(ann, server, "Ann");
  await expect(ann.getByRole("img", { name: /QR code/ })).toBeVisible();
  await expect(named(ann, "Start")).toBeDisabled();
  const bo = await join(await newGuest(invite, { viewport: PHONE }), "<img src=x>");
  const cy = await join(await newGuest(invite), "steady");
  await expectAccessible(ann);
  await named(ann, "Start").click();

  await expect(ann).toHaveTitle(/Your turn/);
  await expect(bo).not.toHaveTitle(/Your turn/);
  await expect(ann.locator(".plate strong")).toHaveText(["<img src=x>", "steady", "Ann"]);
  const held = await readHand(bo);
  await bo.reload();
  expect(await readHand(bo)).toEqual(held);
  await expectNoSidewaysScroll(bo);
  await playToShowdown([ann, bo, cy]);

  await inRoomPanel(ann, "Leave");
  await expect(ann.getByText("You have left the room")).toBeVisible();
  await expect(bo.locator("#notices")).toContainText("You are now the host");
  for (const page of [bo, cy]) await named(page, "Next hand").click();
  await expect(cy.locator(".stakes")).toContainText("Hand 2");
  await expect(bo.locator(".stakes")).toContainText("Hand 2");
  await playToShowdown([bo, cy]);

  await inRoomPanel(bo, "End the game");
  const nets = cy.locator(".standings tbody td:last-child");
  await expect(nets).toHaveCount(4);
  const figures = (await nets.allTextContents()).map(Number);
  expect([figures[0] + figures[1] + figures[2], figures[3]]).toEqual([0, 0]);
  await expectAccessible(cy);

  await seeAndPress(cy, "Past hands");
  const [file] = await Promise.all([
    cy.waitForEvent("download"),
    named(cy, "Save them all (PHHS)").click(),
  ]);
  expect(readFileSync(await file.path(), "utf8")).toMatch(
    /^\[1\]\n.*\?\?.*\n\[2\]\n.*"<img src=x>"/s,
  );
});

test("the page says that it is reconnecting, and comes back to the same hand", async ({
  server,
  newGuest,
}) => {
  const page = await newGuest("about:blank");
  await createRoom(page, server, "Ann", "No limit");
  await named(page, "Add a computer").click();
  await named(page, "Start").click();
  const held = await readHand(page);

  await server.kill();
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  await startAgain(server);
  await expect(page.getByText("Reconnecting…")).toBeHidden({ timeout: 10_000 });
  expect(await readHand(page)).toEqual(held);

  await page.getByLabel("Amount").fill("1");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Type a whole number from 4 to 200.")).toBeVisible();
  await page.getByLabel("Amount").fill("１２");
  await page.keyboard.press("Enter");
  await expect(page.locator(".own .note")).toHaveText("Raise to 12");

  await link(page, "Play").click();
  await link(page, "Back to your room").click();
  await expect(page.locator(".felt")).toBeVisible();
});

test("a latecomer waits, can sit out, and can be removed", async ({ page, server, newGuest }) => {
  const invite = await createRoom(page, server, "Ann");
  await named(page, "Add a computer").click();
  await named(page, "Start").click();
  const late = await newGuest(invite, { viewport: PHONE });
  await late.getByLabel("Your name").fill("ann");
  await late.keyboard.press("Enter");
  await expect(late.getByText("Someone here has that name")).toBeVisible();
  await join(late, "Bo");
  await expect(caption(late)).toContainText("be dealt in next hand");

  await late.getByRole("button", { name: /^Room/ }).click();
  await named(late, "Sit out").click();
  await expect(mainButton(late)).toHaveText("Deal me in");
  await expectAccessible(page);
  await inRoomPanel(page, "Remove Bo");
  await expect(late.getByText("You are no longer in this room")).toBeVisible();
});

test("a latecomer posts a big blind, or waits for it", async ({ page, server }) => {
  const guests = await gather(server, page, ["Bo", "Cy", "Di", "Ed", "Flo"]);
  const { Bo, Cy, Di, Ed, Flo } = guests;
  await page.goto(`${server.url}#room/${Bo.room}`);
  await join(page, "Ann");
  await seeAndPress(page, "Wait for big blind");
  await expect(caption(page)).toContainText("when the big blind reaches you");
  await allDo("fold", Ed, Flo, Bo, Cy);
  await allDo("next-hand", Bo, Cy, Di, Ed, Flo);
  await seeAndPress(page, "Next hand");
  await expect(page.locator(".stakes")).toContainText("Hand 2");
  await expect(seat(page, "Ann")).toContainText("Waiting");

  await seeAndPress(page, "Post 2 and play");
  await expect(caption(page)).toContainText("You will post a big blind of 2");
  await allDo("fold", Flo, Bo, Cy, Di);
  await allDo("next-hand", Bo, Cy, Di, Ed, Flo);
  await seeAndPress(page, "Next hand");
  await expect(seat(page, "Ann").locator(".note")).toHaveText("Posted 2");
  await expect(caption(page)).toContainText("You posted 2 to be dealt in.");
  await expect(seat(page, "Flo").locator(".note")).toHaveText("Big blind");
});

test("the button and the small blind fall on empty seats, and a walk is still won", async ({
  page,
  server,
}) => {
  const { Bo, Cy, Di, Ed } = await gather(server, page, ["Bo", "Cy", "Di", "Ann", "Ed"]);
  await seeAndPress(page, "Fold");
  await allDo("fold", Ed);
  for (const leaver of [Cy, Di]) await leaver.ask("leave");
  await allDo("next-hand", Bo, Ed);
  await seeAndPress(page, "Next hand");
  await expect(seat(page, "Empty").locator(".note")).toHaveText(["Dead button", "No small blind"]);
  await expect(seat(page, "Empty").first().locator(".dealer")).toBeVisible();
  await expect(caption(page)).toContainText("Nobody posts the small blind");
  await expectAccessible(page);
  await allDo("fold", Ed, Bo);
  await expect(page.locator(".banner")).toHaveText("You win");
  await expect(caption(page)).toContainText(/You won the hand.*You took back 2/);
});

test("cards marked ahead of the turn outlast a change of language", async ({ page, server }) => {
  const { Bo, Cy } = await gather(server, page, ["Bo", "Cy", "Ann"]);
  await allDo("call", Bo, Cy);
  await seeAndPress(page, "Check");
  await expect(caption(page)).toContainText("You can pick your cards now. Waiting for Cy");
  for (const position of [0, 3]) await cards(page).nth(position).click();
  await named(page, "日本語").click();
  await expect(caption(page)).toContainText("Cyの番です");
  await allDo("draw", Cy);
  await seeAndPress(page, "2枚交換する");
  await expect(page.locator(".own .drew")).toHaveText("2枚交換");
});

test("leaving a tournament, or being removed from it, is a forfeit and says so first", async ({
  page,
  server,
}) => {
  const players = ["Bo", "Ann", "Cy"];
  const { Bo } = await gather(server, page, players, { tournament: true });
  await expect(page.locator(".felt")).toBeVisible();
  await Bo.ask("leave");
  await expect(seat(page, "Bo").locator(".medal")).toHaveText("3rd");
  await page.getByRole("button", { name: /^Room/ }).click();
  await named(page, "Remove Cy").click();
  await expect(page.getByRole("dialog").last()).toContainText("They forfeit the tournament");
  await page.keyboard.press("Escape");
  await named(page, "Leave").click();
  const question = page.getByRole("dialog", { name: "Leave" });
  await expect(question).toContainText("Leaving forfeits the tournament");
  await pressAfresh(named(question, "Leave"));
  await expect(page.getByText("Join again to watch")).toBeVisible();
});

test("a link that leads nowhere says why", async ({ page, server }) => {
  const alert = (hasText) => page.getByRole("alert").filter({ hasText });
  await page.goto(`${server.url}#room/${"a".repeat(28)}).`);
  await expect(alert("There is no such room")).toBeVisible();
  await page.goto(`${server.url}#room/abc`);
  await expect(alert("cut short")).toBeVisible();
});

test("at an address that is not allowed, the page and the console say so until it is", async ({
  server,
  newGuest,
}) => {
  const origin = `http://poker.lan:${server.port}`;
  const notAllowed = `does not allow rooms at the address poker.lan:${server.port}`;
  const creator = await newGuest(`${origin}/#table`);
  await named(creator, "Play with friends").click();
  await expect(creator.getByRole("dialog")).toContainText(notAllowed);
  await server.complaint(new RegExp(`not allowed.*--origin ${origin}`));

  const invite = await createRoom(await newGuest("about:blank"), server, "Ann");
  const guest = await newGuest(`${origin}/${new URL(invite).hash}`);
  await expect(guest.locator("#notices")).toContainText(notAllowed);
  await expect(guest.getByText("not answering")).toHaveCount(0);

  await server.kill();
  await startAgain(server, "--origin", origin);
  await expect(guest.getByLabel("Your name")).toBeVisible({ timeout: 10_000 });
  await expect(guest.locator("#notices")).toBeEmpty();
  await join(guest, "Bo");
});

test("with no server, the entry says how to run one, and nothing else opens a socket", async ({
  site,
  newGuest,
}) => {
  const oneFile = new URL("../../dist/draw-poker.html", import.meta.url).href;
  for (const address of [site, oneFile]) {
    const page = await newGuest("about:blank");
    const sockets = [];
    page.on("websocket", (socket) => sockets.push(socket.url()));
    await page.goto(`${address}#table`);
    await named(page, "Play with friends").click();
    await expect(page.getByRole("dialog")).toContainText("npm start");
    expect(sockets).toEqual([]);
  }
});

test("a test's server outlasts every one of its pages", async ({ page, afterPages, newGuest }) => {
  const pages = [page, await newGuest("about:blank")];
  afterPages(() => expect(pages.map((one) => one.isClosed())).toEqual([true, true]));
});

test("a room plays Badugi through its three draws", async ({ page: ann, server, newGuest }) => {
  test.slow();
  const invite = await createRoom(ann, server, "Ann", { game: "Badugi" });
  const bo = await join(await newGuest(invite, { viewport: PHONE }), "Bo");
  await expect(bo.locator(".lobby")).toContainText("Badugi");
  await named(ann, "Start").click();
  await expect(cards(bo)).toHaveCount(4);
  await playToShowdown([ann, bo]);
  await expect(seat(bo, "Bo").locator(".drew")).toHaveText("Drew 1, 1, 1");
});
