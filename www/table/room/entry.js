// Creating a room.

import { fill, html } from "../../ui/dom.js";
import { kindChoices } from "../kind-choices.js";
import { askServer, connect } from "./connection.js";
import { historyButton } from "./history.js";
import { keptHands } from "./kept-hands.js";
import { recall } from "./memory.js";
import { nameForm } from "./name-form.js";
import { reachOf } from "./reach.js";
import { USUAL } from "./settings.js";
import { describeRefusal, text } from "./text.js";

/** @import { Face, Refusal } from "../../../pkg/draw_poker.js" */

/** @param {string} id */
export const wayBack = (id) =>
  html("a", { class: "button outline", href: `#room/${id}` }, text().backToRoom);

/** @param {AbortSignal} signal */
export function entry(signal) {
  const body = html("div", { class: "stack" }, html("div", { class: "spinner" }));
  askServer().then((server) => {
    fill(body, ...(typeof server === "string" ? [whyNot(server)] : creation(server, signal)));
  });
  const [{ room }, all] = [recall(), keptHands().reverse()];
  const parts = [
    html("header", {}, html("h2", {}, text().entry), html("p", { class: "muted" }, text().pitch)),
    room && wayBack(room),
    body,
    all.length > 0 && historyButton({ all, mayHaveMore: false, fetchMore: async () => false }),
  ];
  return html("div", { class: "door panel section stack" }, ...parts);
}

/** @param {"absent" | "barred" | "out-of-quota"} reason */
function whyNot(reason) {
  const [before, after] = text().noServer;
  const words = {
    absent: [before, html("code", { class: "command" }, "npm start"), after],
    barred: [text().barred(location.host)],
    "out-of-quota": [describeRefusal("out-of-quota")],
  };
  return html("p", { role: "alert" }, ...words[reason]);
}

/** @type {(server: { id: string, address?: string }, signal: AbortSignal) => (HTMLElement | false)[]} */
function creation({ id, address = location.href }, signal) {
  const settings = { ...USUAL };
  let attempt = new AbortController();
  signal.addEventListener("abort", () => attempt.abort());
  /** @param {Refusal | "lost" | undefined} refusal */
  const conclude = (refusal) => {
    attempt.abort();
    // If the room exists, an earlier press got through after all.
    if (refusal && refusal !== "room-exists") form.refuse(refusal);
    else location.replace(`#room/${id}`);
  };
  /** @param {{ name: string, face: Face }} player */
  const create = (player) => {
    attempt.abort();
    attempt = new AbortController();
    /** @type {import("./connection.js").Listener} */
    const listener = {
      greeting: () => ({ create: { ...player, settings } }),
      hear: (reply) => conclude("refused" in reply ? reply.refused.reason : undefined),
      lost: (reason) => conclude(reason ?? "lost"),
    };
    connect(id, listener, attempt.signal);
  };

  const choices = kindChoices(settings, (change) => Object.assign(settings, change));
  const form = nameForm(
    text().create,
    {},
    create,
    html("div", { class: "game-panel" }, ...choices),
  );
  const reach = reachOf(address);
  return [reach !== "anywhere" && html("p", { class: "reach" }, text().reach[reach]), form.element];
}
