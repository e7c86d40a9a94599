// What holds on both hosts: Node's own server, and a Durable Object on workerd.

import assert from "node:assert/strict";
import { once } from "node:events";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { HOSTS } from "../../scripts/rooms/child.js";
import { Guest, moveOn, playHand, SETTINGS, startRoom } from "../../scripts/rooms/guest.js";
import { newRoomId } from "../../server/room-id.js";
import { closed, started } from "./support.js";

/** How each host is told where a connection is from. */
const FORWARDED = { Node: "x-forwarded-for", workerd: "cf-connecting-ip" };
const CREATE = { create: { name: "A", settings: SETTINGS } };

async function comeBack(url, guests) {
  const back = guests.map(({ room, token }) => new Guest(url, room, { token }));
  for (const guest of back) await guest.ask("hello");
  const isWhole = ({ view }) => view.members.every(({ online }) => online);
  await Promise.all(back.map((guest) => guest.until(() => isWhole(guest))));
  return back;
}

for (const [host, start] of Object.entries(HOSTS)) {
  describe(host, { concurrency: true, timeout: 120_000 }, () => {
    let server;
    before(async () => {
      server = await start();
    });
    after(() => server.kill());

    async function opened(room = newRoomId(), options = {}) {
      const guest = new Guest(server.url, room, options);
      await guest.opened;
      return guest;
    }

    test("listens on loopback, serves the game, and hands out ids that differ", async () => {
      assert.match(server.url, /^http:\/\/127\.0\.0\.1:/);
      assert.match(await (await fetch(server.url)).text(), /Draw Poker/);
      const ask = async () => (await (await fetch(`${server.url}rooms/new`)).json()).id;
      const [one, other] = [await ask(), await ask()];
      assert.match(one, /^[a-z]{28}$/);
      assert.notEqual(one, other);
      assert.equal(await new Guest(server.url, one).ask("hello"), "no-room");
    });

    test("refuses a socket from another site's page", async () => {
      for (const origin of ["https://other.example", "null", "http://127.0.0.1:1"]) {
        await assert.rejects(opened(newRoomId(), { origin }), /403/);
      }
      await assert.rejects(opened("short"), /404/);
      await opened(newRoomId(), { origin: server.url.slice(0, -1) });
    });

    test("answers a ping", async () => {
      const { socket } = await opened();
      socket.send("ping");
      assert.equal(String((await once(socket, "message"))[0]), "pong");
    });

    test("refuses malformed and oversized messages, and play goes on", async () => {
      const guests = await startRoom(server.url, 2);
      const rude = await opened(guests[0].room);
      for (const message of ["{", Buffer.from([0xff, 0]), "x".repeat(4097)])
        rude.socket.send(message);
      await rude.until(() => rude.refusals.length === 3);
      assert.deepEqual(rude.refusals.sort(), ["malformed", "malformed", "too-long"]);

      rude.socket.send("x".repeat(1_000_000));
      assert.equal((await once(rude.socket, "close"))[0], 1009);
      await playHand(guests);
    });

    test("refuses a flood and then cuts it off, while another room plays", async () => {
      const [guests, rude] = [await startRoom(server.url, 2), await opened()];
      for (let count = 0; count < 5_000; count++) rude.send("hello");
      await playHand(guests);
      await closed(rude);
      assert.ok(rude.refusals.includes("too-fast"));
      assert.ok(rude.refusals.length < 5_000);
    });

    test("lets a player who was too fast play on", async () => {
      const guests = await startRoom(server.url, 2);
      const [hasty] = guests;
      const frames = hasty.frames.length;
      for (let count = 0; count < 150; count++) hasty.send("hello");
      await hasty.until(() => hasty.frames.length === frames + 150);
      assert.ok(hasty.refusals.includes("too-fast"));
      for (let hand = 0; hand < 3; hand++) await playHand(guests);
      assert.equal(hasty.view.game.table.hand, 3);
    });

    test("closes sockets that are in no room, while quiet players stay", async () => {
      const players = await startRoom(server.url, 2);
      const atTheDoor = await opened(players[0].room);
      await atTheDoor.ask("hello");
      const [silent, lurking, lost] = [
        await opened(),
        await opened(players[0].room),
        await opened(),
      ];
      assert.equal(await lost.ask("hello"), "no-room");
      await Promise.all([silent, lurking, lost].map(closed));
      await playHand(players);
      assert.equal(await atTheDoor.ask({ join: { name: "Late" } }), undefined);
    });

    test("deals each room from a seed of its own, and no frame holds a token", async () => {
      const rooms = [await startRoom(server.url, 3), await startRoom(server.url, 3)];
      const [first, second] = rooms.map((guests) => guests.map(({ view }) => view.game.dealt));
      assert.notDeepEqual(first, second);
      await playHand(rooms[0]);
      const frames = rooms[0].flatMap((guest) => guest.frames).join();
      assert.ok(rooms[0].every(({ token }) => !frames.includes(token)));
    });

    test("goes on by itself for a computer player", async () => {
      const guest = await opened();
      for (const request of [CREATE, { host: "add_computer" }, { host: "start" }])
        await guest.ask(request);
      await moveOn([guest]);
      await guest.until(() => guest.view.game.table.actions.some(({ seat }) => seat === 1));
    });

    test("keeps the hand, its clock, the chat and the past through a restart", async (t) => {
      const first = await started(t, {}, start);
      const guests = await startRoom(first.url, 2, { clock: 600 });
      await playHand(guests);
      await guests[0].ask({ say: { text: "さくら\u2028<b>" } });
      await guests[1].until(() => guests[1].replies("said").length > 0);
      while (guests[0].view.game.table.hand === 1) await moveOn(guests);
      await sleep(1_000);
      await first.kill();

      const second = await started(t, { data: first.data }, start);
      const [back] = await comeBack(second.url, guests);
      assert.deepEqual(back.view.game, guests[0].view.game);
      assert.ok(back.view.wait > 500_000 && back.view.wait <= 599_000, `${back.view.wait} ms`);
      await back.ask({ recall: "chat" });
      assert.deepEqual(
        back.replies("chat").map(({ words }) => words),
        [{ text: "さくら <b>" }],
      );
      assert.equal((await back.recall({ hands: null })).hands.length, 1);
    });

    test("lets the host delete a room for good", async (t) => {
      const first = await started(t, {}, start);
      const [owner, guest] = await startRoom(first.url, 2);
      assert.equal(await owner.ask({ host: "delete" }), "deleted");
      await guest.until(() => guest.refusals.includes("deleted"));
      await first.kill();
      const second = await started(t, { data: first.data }, start);
      assert.equal(await new Guest(second.url, owner.room).ask("hello"), "no-room");
    });

    test("lets one address make 20 rooms an hour, and have 100 connections", async (t) => {
      const { url } = await started(t, { flags: [] }, start);
      const from = (address, room = newRoomId()) =>
        new Guest(url, room, { headers: { [FORWARDED[host]]: address } });
      /** One that is turned away is told so before it has spoken. */
      const answer = async (guest, request) => {
        await guest.opened;
        guest.send(request);
        await guest.until(() => guest.frames.length > 0);
        return guest.refusals[0];
      };
      const hosts = Array.from({ length: 21 }, (_, index) => from(`2001:db8::${index + 1}`));
      const answers = await Promise.all(hosts.map((guest) => answer(guest, CREATE)));
      assert.deepEqual(answers.filter(Boolean), ["too-many-rooms"]);
      assert.equal(await answer(from("2001:db8:0:1::1"), CREATE), undefined);

      const { room } = hosts[answers.indexOf(undefined)];
      const crowd = [];
      while (crowd.length < 100) {
        crowd.push(from("192.0.2.1", room));
        assert.equal(await answer(crowd.at(-1), "hello"), undefined);
      }
      assert.equal(await answer(from("192.0.2.1", room), "hello"), "too-many-connections");
      assert.equal(await answer(from("192.0.2.2", room), "hello"), undefined);
      crowd[0].socket.close();
      while (await answer(from("192.0.2.1", room), "hello")) await sleep(500);
    });
  });
}
