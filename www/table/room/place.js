// One room as the page's parts share it: its latest view, and the ways to ask it things.

import { openDialog } from "../../ui/dialog.js";

/** @import { GamesPage, HandsPage, RoomRequest, RoomView } from "../../../pkg/draw_poker.js" */
/** @import { WholeReply } from "./changes.js" */
/** @import { Child } from "../../ui/dom.js" */

/** @typedef {(request: RoomRequest) => void} Send */
/** @typedef {{ hands: HandsPage, games: GamesPage }} Pages */

/** A connection may send 20 messages a second, and a move must not be refused for these. */
const PAGE_GAP_MS = 100;
const PAGE_PATIENCE_MS = 8_000;

export class Place {
  /** @type {RoomView | undefined} None while the person is outside. */
  view;
  /** Why the person expects to be shown the door, if they do. */
  parting = /** @type {"left" | "moved" | undefined} */ (undefined);
  #replies = new EventTarget();
  /** @type {Promise<unknown>} Answers do not say what they are to, so one is asked for at a time. */
  #asking = Promise.resolve();
  /** @type {Set<HTMLDialogElement>} */
  #dialogs = new Set();

  /**
   * @param {string} id
   * @param {Send} send
   */
  constructor(id, send) {
    this.id = id;
    this.send = send;
  }

  leave() {
    this.parting = "left";
    this.send("leave");
  }

  /** @param {WholeReply} reply */
  hear(reply) {
    if ("room" in reply) this.view = reply.room;
    if ("door" in reply) this.view = undefined;
    const [[kind, detail]] = Object.entries(reply);
    this.#replies.dispatchEvent(new CustomEvent(kind, { detail }));
  }

  /**
   * @template {"room" | "refused" | "said" | "chat" | "hands" | "games"} Kind
   * @param {Kind} kind
   * @param {(reply: Extract<WholeReply, Record<Kind, unknown>>[Kind]) => unknown} listener
   * @param {AbortSignal} [signal]
   */
  on(kind, listener, signal) {
    const hear = (/** @type {Event} */ event) =>
      listener(/** @type {CustomEvent} */ (event).detail);
    this.#replies.addEventListener(kind, hear, { signal });
  }

  /**
   * A page of the room's past, or nothing if the room does not answer.
   * @template {keyof Pages} Kind
   * @param {Kind} kind
   * @param {number | null} before
   * @returns {Promise<Pages[Kind] | undefined>}
   */
  recall(kind, before) {
    const ask = () =>
      new Promise((resolve) => {
        const signal = AbortSignal.timeout(PAGE_PATIENCE_MS);
        signal.addEventListener("abort", () => resolve(undefined));
        this.on(kind, resolve, signal);
        this.send({ recall: kind === "hands" ? { hands: before } : { games: before } });
      });
    const page = this.#asking.then(ask);
    this.#asking = page.then(() => new Promise((resolve) => setTimeout(resolve, PAGE_GAP_MS)));
    return page;
  }

  /**
   * Opens a dialog that follows the room, and is closed when the room is out of reach.
   * @param {string} title
   * @param {Child[]} content
   * @param {(view: RoomView) => unknown} [show] Called now, and with every later view.
   */
  open(title, content, show) {
    const [dialog, closed] = [openDialog(title, ...content), new AbortController()];
    this.#dialogs.add(dialog);
    dialog.addEventListener("close", () => {
      closed.abort();
      this.#dialogs.delete(dialog);
    });
    if (show) this.on("room", show, closed.signal);
    if (this.view) show?.(this.view);
    return dialog;
  }

  closeDialogs() {
    for (const dialog of this.#dialogs) dialog.close();
  }
}
