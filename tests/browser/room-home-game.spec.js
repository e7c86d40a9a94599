// What a home game adds to a room: house rules, chat, moves chosen ahead, and its past.

import { Guest } from "../../scripts/rooms/guest.js";
import {
  allDo,
  caption,
  createRoom,
  gather,
  inRoomPanel,
  openPanel,
  PHONE,
  seat,
  seeAndPress,
  test,
} from "./room-support.js";
import { expect, expectAccessible, link, named, pressAfresh } from "./support.js";

test("the host sets house rules, and a slip is explained and starts nothing", async ({
  page,
  server,
}) => {
  await createRoom(page, server, "Ann", { game: "Dealer's choice" });
  await named(page, "Add a computer").click();
  await page.getByText("House rules").click();
  const type = async (label, text) => {
    await page.getByLabel(label).fill(text);
    await page.getByLabel(label).blur();
  };
  await type("Small blind", "２５");
  await type("Starting chips", "40");
  await expect(page.getByText("nor the big one more than the starting chips")).toBeVisible();
  await expect(named(page, "Start")).toBeDisabled();
  await type("Starting chips", "2,000");
  await page.getByLabel("Rebuys").selectOption("1 rebuy");
  await expect(page.locator("main summary")).toContainText(
    "Blinds 25/50 · 2,000 chips each · 1 rebuy",
  );
  await expectAccessible(page);
  await named(page, "Choose the game that you deal").click();
  await page.getByRole("button", { name: /^Badugi/ }).click();
  await expect(page.getByRole("button", { name: "The game that you deal Badugi" })).toBeVisible();
  await named(page, "Start").click();
  await expect(page.locator(".toolbar")).toContainText("Badugi");
  await seeAndPress(page, "Fold");
  await expect(caption(page)).toContainText("Steady chooses the game");
  await seeAndPress(page, "Next hand");
  await expect(page.locator(".toolbar")).toContainText(/Blinds 25\/50|Ante 25/);
  await expect(page.locator(".toolbar")).toContainText("Jacks to open");
  await expect(caption(page)).toContainText("The game is now Jacks to open. All ante");
});

test("a long chat scrolls, and no message lies over another", async ({ page, server }) => {
  await page.setViewportSize(PHONE);
  const { Bo } = await gather(server, page, ["Bo", "Ann"]);
  for (let count = 0; count < 12; count++) await Bo.ask({ say: { text: "so it goes ".repeat(9) } });
  await page.getByRole("button", { name: /Chat/ }).click();
  const messages = page.locator(".chat li");
  await expect(messages).toHaveCount(12);
  const boxes = await messages.evaluateAll((all) => all.map((one) => one.getBoundingClientRect()));
  for (const [place, box] of boxes.slice(1).entries()) {
    expect(box.top).toBeGreaterThanOrEqual(boxes[place].bottom);
  }
  expect(await messages.first().evaluate((one) => one.scrollHeight - one.clientHeight)).toBe(0);
});

test("a tournament announces its real blinds, and ends with places", async ({ page, server }) => {
  const settings = { tournament: true, small_blind: 25, big_blind: 50 };
  const { Bo } = await gather(server, page, ["Bo", "Ann"], settings);
  await expect(page.locator(".stakes")).toContainText("40/75 in 6 hands");
  await Bo.ask("leave");
  await seeAndPress(page, "Final standings");
  await expect(page.locator(".standings td:last-child")).toHaveText(["1st", "2nd"]);
});

test("a move can be chosen ahead, lapses with its price, and a turn is heard", async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (...args) {
      window.notes++;
      start.apply(this, args);
    };
  });
  const { Bo, Cy } = await gather(server, page, ["Bo", "Ann", "Cy"]);
  await seeAndPress(page, "Call 1");
  await expect(named(page, "Call 1")).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
  expect(await page.evaluate(() => window.notes)).toBe(0);
  await allDo("raise", Bo);
  await expect(caption(page)).toContainText("your early choice was withdrawn");
  expect(await page.evaluate(() => window.notes)).toBeGreaterThan(0);

  await seeAndPress(page, "Call 3");
  await allDo("raise", Cy);
  await seeAndPress(page, "Check/fold");
  await expect(named(page, "Check/fold")).toHaveAttribute("aria-pressed", "true");
  await allDo("call", Bo);
  await expect(page.locator(".own .note")).toHaveText("Fold");
});

test("a bluff can be shown, the host can pause, and open standings keep up", async ({
  page,
  server,
}) => {
  const { Bo, Cy } = await gather(server, page, ["Bo", "Cy", "Ann"]);
  await Bo.ask({ host: "pause" });
  await expect(caption(page)).toContainText("paused");
  await Bo.ask({ host: "resume" });
  await openPanel(page);
  await named(page, "Results").click();
  await allDo("fold", Bo, Cy);
  await Bo.ask({ host: "pause" });
  await expect(page.locator(".standings [aria-current] td").last()).toHaveText("+1");
  for (const name of ["Results", "Room"])
    await pressAfresh(named(page.getByRole("dialog", { name }), "Close"));
  await seeAndPress(page, "Show cards");
  await Cy.until(() => Cy.view.game.table.seats[2].cards);
});

test("past hands can be reviewed in a new tab, and with the server gone", async ({
  server,
  newGuest,
}) => {
  const page = await newGuest("about:blank");
  const { Bo, Cy } = await gather(server, page, ["Bo", "Cy", "Ann"], { limit: "none" });
  await link(page, "Play").click();
  await allDo("fold", Bo, Cy);
  await Bo.ask({ host: "end" });
  const tab = await page.context().newPage();
  await tab.goto(`${server.url}#room/${Bo.room}`);
  await named(tab, "Past hands").click();
  await expect(tab.locator(".past-hands")).toContainText(/\+1 chip(?!s)/);
  await tab.keyboard.press("Escape");

  await server.kill();
  await named(tab, "Settings").click({ delay: 550 });
  for (let retry = 0; retry < 2; retry++) await tab.waitForEvent("websocket");
  await expect(tab.getByRole("dialog", { name: "Settings" })).toBeVisible();
  await tab.keyboard.press("Escape");
  await tab.locator(".reconnecting").getByRole("button", { name: "Past hands" }).click();
  await tab.locator(".past-hands button").click({ delay: 550 });
  await expect(tab.locator(".walkthrough")).toContainText("You won");
});

test("a friend who has lost their browser gets their name back, and the host deletes the room", async ({
  page,
  server,
}) => {
  const room = new URL(await createRoom(page, server, "Ann")).hash.slice("#room/".length);
  const [bo, again] = [
    new Guest(server.url, room),
    () => new Guest(server.url, room).ask({ join: { name: "Bo" } }),
  ];
  await bo.ask({ join: { name: "Bo" } });
  await named(page, "Start").click();
  await expect(page.locator(".felt")).toBeVisible();
  bo.socket.close();
  await expect(seat(page, "Bo")).toContainText("Offline");
  expect(await again()).toBe("name-taken");

  await openPanel(page);
  await named(page, "Results").click();
  await page.getByText("Has someone lost their seat?").click();
  await named(page, "Free the name").click();
  await pressAfresh(named(page.getByRole("dialog", { name: "Free the name" }), "Free the name"));
  await expect.poll(again).toBeUndefined();

  await page.reload();
  await inRoomPanel(page, "Delete the room");
  await expect(page.getByText("The host has deleted this room.").first()).toBeVisible();
});
