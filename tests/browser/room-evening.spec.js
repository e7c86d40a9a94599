// A whole evening of seven, on each host.

import { readFileSync } from "node:fs";
import { HOSTS } from "../../scripts/rooms/child.js";
import { viewKeeper } from "../../www/table/room/changes.js";
import {
  caption,
  createRoom,
  inRoomPanel,
  join,
  move,
  openPanel,
  playToShowdown,
  seeAndPress,
  startAgain,
  test,
} from "./room-support.js";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  mainButton,
  named,
  pressAfresh,
  readHand,
} from "./support.js";

const PHONE = { viewport: { width: 360, height: 640 } };
const GUESTS = ["Bo", "Cy", "=Di", "Ed", "Flo", "けん"];

/** Gives a function that checks that a page was sent no card but its own and those that were shown. */
function eavesdrop(page) {
  const frames = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => frames.push(payload)),
  );
  return () => {
    const cardsIn = (value) => JSON.stringify(value).match(/\b[2-9TJQKA][shdc]\b/g) ?? [];
    const [open, makeWhole] = [new Set(), viewKeeper()];
    for (const frame of frames.filter((one) => one !== "pong")) {
      const reply = makeWhole(JSON.parse(frame).reply);
      const table = reply.room?.game?.table;
      const isOpen = ({ folded }, seat) =>
        seat === table.seat || (table.phase === "done" && !folded);
      const now = cardsIn([table?.seats.filter(isOpen) ?? [], reply.room?.game?.dealt]);
      for (const card of now) open.add(card);
      const allowed = reply.room ? now : [...open];
      expect(
        cardsIn(reply).filter((card) => !allowed.includes(card)),
        frame,
      ).toEqual([]);
    }
    expect(open.size).toBeGreaterThan(5);
  };
}

for (const host of Object.keys(HOSTS)) {
  test.describe(host, () => {
    test.use({ host });

    test("seven people play two games, through a time-out, a second device and a restart", async ({
      server,
      newGuest,
    }) => {
      test.setTimeout(300_000);
      const open = async (address, options) => {
        const page = await newGuest("about:blank", { serviceWorkers: "block", ...options });
        page.expectNoLeak = eavesdrop(page);
        await page.goto(address);
        return page;
      };
      const ann = await open("about:blank");
      const invite = await createRoom(ann, server, "Ann");
      const pages = [ann];
      for (const name of GUESTS) pages.push(await join(await open(invite, PHONE), name));
      const [, bo, cy, di] = pages;
      await named(ann, "Start").click();
      await expect(bo.locator(".seat")).toHaveCount(7);
      await expectNoSidewaysScroll(bo);

      // Di is first to act, and lets the clock run out while the others talk.
      const timeOut = async () => {
        await expect(mainButton(di)).toHaveText("Deal me in", { timeout: 45_000 });
        await openPanel(ann);
        await ann.getByRole("radio", { name: "3 min" }).check();
        await ann.keyboard.press("Escape");
      };
      const timedOut = timeOut();
      await named(bo, "Chat").click();
      await bo.getByLabel("Message").fill("<b>hurry</b> up");
      await bo.keyboard.press("Enter");
      await named(bo, "Ouch").click();
      await expect(cy.locator(".bubble")).toHaveText("Ouch");
      await expect(cy.locator(".unread")).toHaveText("2");
      await expectAccessible(bo);
      await named(bo, "Close the chat").click();

      const held = await readHand(cy);
      await openPanel(cy);
      await cy.getByText("You and your seat").click();
      await named(cy, "Move to another device").click();
      const tablet = await open(await cy.getByLabel("Personal link").inputValue());
      expect(await readHand(tablet)).toEqual(held);
      await expect(cy.getByText("Your seat has moved")).toBeVisible();
      await named(tablet, "Chat").click();
      await expect(tablet.locator(".chat li")).toHaveText(["Bo <b>hurry</b> up", "Bo Ouch"]);
      pages[2] = tablet;
      await timedOut;

      await server.kill();
      await expect(ann.getByText("Reconnecting…")).toBeVisible();
      await startAgain(server);
      for (const page of pages)
        await expect(page.getByText("Reconnecting…")).toBeHidden({ timeout: 20_000 });
      expect(await readHand(tablet)).toEqual(held);
      await inRoomPanel(ann, "End the game");
      await playToShowdown(pages.filter((page) => page !== di));

      await expect(named(ann, "Play again")).toBeVisible({ timeout: 15_000 });
      await seeAndPress(ann, "Play again");
      await ann.getByText("House rules").click();
      await ann.getByRole("combobox").first().selectOption("2-7 single draw");
      await named(ann, "Start").click();
      await expect(move(di)).toBeVisible();
      await inRoomPanel(ann, "End the game");
      await expect(caption(di)).toContainText("last hand");
      for (const page of [...pages.slice(3), ann, bo]) await pressAfreshOnceDue(page, "Fold");

      await expect(bo.locator(".ending")).toContainText("Cy wins", { timeout: 15_000 });
      await seeAndPress(bo, "Results");
      await expect(bo.locator(".season tbody td:nth-child(2)")).toHaveText(Array(7).fill("2"));
      await expectAccessible(bo);
      const [file] = await Promise.all([
        bo.waitForEvent("download"),
        named(bo, "Save all results (CSV)").click(),
      ]);
      const rows = readFileSync(await file.path(), "utf8")
        .trimEnd()
        .split("\n");
      expect([rows.length, rows.filter((row) => row.includes(",'=Di,")).length]).toEqual([15, 2]);

      await seeAndPress(tablet, "Past hands");
      await expect(tablet.locator(".past-hands li")).toHaveCount(2);
      const dayAndTime = /20\d\d.* \d+:\d\d/;
      await expect(tablet.locator(".past-hands h3")).toHaveText([dayAndTime, dayAndTime]);
      await tablet.locator(".past-hands button").last().click({ delay: 550 });
      await expect(tablet.locator(".walkthrough .mark").first()).toBeVisible({ timeout: 30_000 });
      for (const page of pages) page.expectNoLeak();
    });
  });
}

/** A press at a button that has only just come is dropped, so it is repeated until it tells. */
async function pressAfreshOnceDue(page, name) {
  await expect(named(page, name)).toBeVisible();
  const press = async () => {
    await pressAfresh(named(page, name), "Enter", { timeout: 500 }).catch(() => {});
    await expect(page.locator(".own .note")).toHaveText(name, { timeout: 500 });
  };
  await expect(press).toPass();
}
