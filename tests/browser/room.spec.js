// Reaching a room, and coming and going in it.

import { readFileSync } from "node:fs";
import config from "../../playwright.config.js";
import { moveOn } from "../../scripts/rooms/guest.js";
import {
  allDo,
  caption,
  createRoom,
  gather,
  inRoomPanel,
  join,
  openPanel,
  PHONE,
  playToShowdown,
  seat,
  seeAndPress,
  startAgain,
  test,
} from "./room-support.js";
import {
  cards,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  link,
  mainButton,
  named,
  pressAfresh,
  readHand,
} from "./support.js";

// The name that a home router might give this machine.
const { launchOptions } = config.use;
const args = [...launchOptions.args, "--host-resolver-rules=MAP poker.lan 127.0.0.1"];
test.use({ launchOptions: { ...launchOptions, args } });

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
  const cy = await join(await newGuest(invite), "Cy");
  await expectAccessible(ann);
  await named(ann, "Start").click();

  await expect(ann).toHaveTitle(/Your turn/);
  await expect(bo).not.toHaveTitle(/Your turn/);
  await expect(ann.locator(".plate strong")).toHaveText(["<img src=x>", "Cy", "Ann"]);
  const held = await readHand(bo);
  await bo.reload();
  expect(await readHand(bo)).toEqual(held);
  await expectNoSidewaysScroll(bo);
  await playToShowdown([ann, bo, cy]);

  await inRoomPanel(ann, "Leave");
  await expect(ann.getByText("You have left the room")).toBeVisible();
  await seeAndPress(ann, "Past hands");
  await expect(ann.locator(".past-hands li")).toHaveCount(1);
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
  await expect(late.getByText("has a name like that")).toBeVisible();
  await join(late, "Bo");
  await expect(caption(late)).toContainText("be dealt in next hand");

  await late.getByRole("button", { name: /^Room/ }).click();
  await named(late, "Sit out").click();
  await expect(mainButton(late)).toHaveText("Deal me in");
  await expectAccessible(page);
  await openPanel(page);
  await named(page, "Reseat or remove Bo").click();
  await named(page, "Remove Bo").click();
  await pressAfresh(named(page.getByRole("dialog", { name: "Remove Bo" }), "Remove Bo"));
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

test("a hand that is won over a mucked one is still a showdown", async ({ page, server }) => {
  const { Bo, Cy } = await gather(server, page, ["Bo", "Cy"]);
  await Cy.until(() => Cy.view.game);
  const hasCyMucked = ({ phase, seats }) => phase === "done" && !seats[1].cards;
  while (!hasCyMucked(Bo.view.game.table)) await moveOn([Bo, Cy]);
  await Bo.ask({ host: "pause" });
  await page.goto(`${server.url}#room/${Bo.room}`);
  await join(page, "Ann");
  await expect(seat(page, "Cy").locator(".note")).toHaveText("Mucked");
  await expect(seat(page, "Bo").locator(".mini-cards")).toBeVisible();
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
  await named(page, "Reseat or remove Cy").click();
  await named(page, "Remove Cy").click();
  await expect(page.getByRole("dialog").last()).toContainText("They forfeit the tournament");
  for (const name of ["Remove Cy", "Cy"]) {
    await pressAfresh(named(page.getByRole("dialog", { name, exact: true }), "Close"));
  }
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
  await expect(creator.locator(".door")).toContainText(notAllowed);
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
    await expect(page.locator(".door")).toContainText("npm start");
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

test("the page says whom a link will reach, before the room is made", async ({
  server,
  newGuest,
}) => {
  await server.kill();
  await startAgain(server, "--origin", `http://poker.lan:${server.port}`);
  const shared = await newGuest(`${server.url}#room`);
  await expect(shared.locator(".reach")).toContainText("only for friends on the same Wi-Fi");
  await expectAccessible(shared);

  await server.kill();
  await startAgain(server);
  const alone = await newGuest(`${server.url}#room`);
  await expect(alone.locator(".reach")).toContainText("only on this computer");

  await server.kill();
  await startAgain(server, "--origin", "https://poker.example");
  const online = await newGuest(`${server.url}#room`);
  await expect(named(online, "Create room")).toBeVisible();
  await expect(online.locator(".reach")).toHaveCount(0);
});
