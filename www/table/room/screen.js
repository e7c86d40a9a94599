// A room of friends: its door, the gathering, the game and the standings, as the server tells of them.

import { setWarnings, showNotice } from "../../shell/notices.js";
import { currentScreen } from "../../shell/router.js";
import { hasAddress } from "../../shell/share.js";
import { fill, html } from "../../ui/dom.js";
import { changedUnasked } from "../../ui/press-guard.js";
import { Chat } from "./chat.js";
import { connect } from "./connection.js";
import { door } from "./door.js";
import { ending } from "./ending.js";
import { entry, wayBack } from "./entry.js";
import { game } from "./game.js";
import { historyButton } from "./history.js";
import { RoomHands } from "./kept-hands.js";
import { lobby } from "./lobby.js";
import { recall, remember } from "./memory.js";
import { Place } from "./place.js";
import { describeRefusal, text } from "./text.js";

/** @import { Door, Refusal, RoomView } from "../../../pkg/draw_poker.js" */
/** @import { WholeReply } from "./changes.js" */

/** @typedef {{ place: Place, hands: RoomHands, chat: Chat }} Parts */
/** @typedef {{ element: HTMLElement, show: (view: RoomView) => void }} Stage */

const ID_LENGTH = 28;
/** How long the last hand stays on show before the standings. */
const LAST_LOOK_MS = 8_000;
/** @type {Refusal[]} There is no getting in after these. */
const FINAL = ["no-room", "deleted", "damaged", "other-version"];
/** @type {Refusal[]} A press came just too late, and the next view shows why. */
const HARMLESS = ["stale", "not-your-turn", "paused"];

/** @param {import("../../shell/router.js").Visit} visit */
export function mount({ signal, part: id, query }) {
  if (!id || !hasAddress) return entry(signal);
  if (id.length !== ID_LENGTH) return deadEnd(text().cutShort);
  const [pass] = /(?<=\bseat=)[\da-f]*/.exec(query ?? "") ?? [];
  return new RoomScreen(id, pass, signal).element;
}

/** @type {(message: string, more?: HTMLElement | false) => HTMLElement} */
function deadEnd(message, more) {
  const create = html("a", { class: "button solid", href: "#room" }, text().entry);
  return html("div", { class: "splash" }, html("p", { role: "alert" }, message), create, more);
}

/** @param {Refusal | null} trouble */
function warnOf(trouble) {
  const warnings = trouble ? [{ id: trouble, message: () => describeRefusal(trouble) }] : [];
  setWarnings("room-trouble", warnings);
}

class RoomScreen {
  /** @type {Parts} */
  #parts;
  /** That of a personal link, until the room has answered it. */
  #pass;
  #title = document.title;
  #line = new AbortController();
  #scene = new AbortController();
  /** @type {"door" | "lobby" | "game" | "ending" | undefined} */
  #showing;
  /** @type {Stage | undefined} */
  #stage;
  /** @type {ReturnType<typeof door> | undefined} */
  #door;
  #farewell = "";
  /** Whether the chat and the hands have been fetched since the person last came in. */
  #isCaughtUp = false;
  /** @type {HTMLElement | undefined} */
  #complaint;
  #lastLook = 0;
  #body = html("div", {}, html("div", { class: "splash" }, html("div", { class: "spinner" })));
  #warning = html("div", { class: "reconnecting", role: "alert" });

  /**
   * @param {string} id
   * @param {string | undefined} pass
   * @param {AbortSignal} signal
   */
  constructor(id, pass, signal) {
    this.#pass = pass;
    /** @type {import("./connection.js").Listener} */
    const listener = {
      greeting: () => (this.#pass === undefined ? "hello" : { take_seat: this.#pass }),
      hear: (reply) => this.#hear(reply),
      lost: (reason) => this.#showLoss(reason),
    };
    const place = new Place(id, connect(id, listener, this.#line.signal));
    this.#parts = { place, hands: new RoomHands(place), chat: new Chat(place) };
    this.element = html(
      "div",
      { class: "friends" },
      this.#warning,
      this.#body,
      this.#parts.chat.element,
    );
    signal.addEventListener("abort", () => {
      this.#close();
      if (place.view && currentScreen() !== "room") showNotice(text().stillSeated, wayBack(id));
    });
  }

  #close() {
    this.#line.abort();
    this.#scene.abort();
    clearTimeout(this.#lastLook);
    warnOf(null);
  }

  /** @param {WholeReply} reply */
  #hear(reply) {
    const before = this.#parts.place.view;
    this.#parts.place.hear(reply);
    if ("room" in reply) this.#showRoom(reply.room, before);
    else if ("door" in reply) this.#showDoor(reply.door, before !== undefined);
    else if ("refused" in reply) this.#refuse(reply.refused.reason);
  }

  #keptHands() {
    const { all } = this.#parts.hands;
    return (
      all.length > 0 && historyButton({ all, mayHaveMore: false, fetchMore: async () => false })
    );
  }

  /** @param {Refusal} [reason] */
  #showLoss(reason) {
    const usual = this.#showing ? text().reconnecting : text().unreachable;
    const warning = reason ? describeRefusal(reason) : usual;
    this.#complaint?.remove();
    if (this.#warning.firstChild?.textContent !== warning) {
      fill(this.#warning, html("p", {}, warning), this.#keptHands());
    }
    [this.#body.inert, this.#isCaughtUp] = [true, false];
    this.#parts.place.closeDialogs();
  }

  #showConnected() {
    fill(this.#warning);
    [this.#body.inert, this.#pass] = [false, undefined];
  }

  /**
   * @template {{ element: HTMLElement }} Scene
   * @param {"door" | "lobby" | "game" | "ending"} name
   * @param {(signal: AbortSignal) => Scene} build
   */
  #enter(name, build) {
    this.#scene.abort();
    this.#scene = new AbortController();
    this.#parts.place.closeDialogs();
    const scene = build(this.#scene.signal);
    this.#showing = name;
    fill(this.#body, scene.element);
    return scene;
  }

  #stepOutside() {
    const { place, chat } = this.#parts;
    if (recall().room === place.id) remember({ room: "" });
    [place.view, place.parting, this.#isCaughtUp] = [undefined, undefined, false];
    chat.close();
    document.title = this.#title;
  }

  /** @type {(view: Door, wasInside: boolean) => void} */
  #showDoor(view, wasInside) {
    this.#showConnected();
    if (this.#showing !== "door") {
      const { parting } = this.#parts.place;
      const hasMoved = parting === "moved" && !view.known_as;
      const unasked = hasMoved ? text().seatMoved : text().youWereRemoved;
      const left = parting === "left" ? text().youLeft(view.settings.tournament) : unasked;
      const farewell = wasInside ? left : this.#farewell;
      this.#stepOutside();
      this.#door = this.#enter("door", () => door(this.#parts, view, farewell));
      if (view.known_as) this.#parts.hands.catchUp();
    }
    this.#door?.show(view);
  }

  /** @type {(view: RoomView, before: RoomView | undefined) => void} */
  #showRoom(view, before) {
    const { place, hands } = this.#parts;
    this.#showConnected();
    warnOf(view.trouble);
    if (!before) remember({ room: place.id });
    if (before && before.host !== view.you && view.host === view.you) showNotice(text().nowHost);
    if (!this.#isCaughtUp) {
      this.#isCaughtUp = true;
      place.send({ recall: "chat" });
      hands.catchUp();
    }
    if (view.step !== before?.step) this.#complaint?.remove();

    if (view.game?.has_ended && this.#showing === "game" && view.step !== before?.step) {
      clearTimeout(this.#lastLook);
      this.#lastLook = window.setTimeout(() => this.#endLastLook(), LAST_LOOK_MS);
    }
    this.#present(view);
    document.title = view.game?.is_due ? `${text().yourTurn} · ${this.#title}` : this.#title;
  }

  #endLastLook() {
    clearTimeout(this.#lastLook);
    this.#lastLook = 0;
    if (this.#parts.place.view) this.#present(this.#parts.place.view);
  }

  /** @param {RoomView} view */
  #present(view) {
    const wanted = !view.game
      ? "lobby"
      : view.game.has_ended && !this.#lastLook
        ? "ending"
        : "game";
    /** @type {Record<typeof wanted, (signal: AbortSignal) => Stage>} */
    const stages = {
      lobby: () => lobby(this.#parts),
      game: (signal) => game(this.#parts, signal, () => this.#endLastLook()),
      ending: () => ending(this.#parts),
    };
    if (this.#showing === "game" && wanted === "ending") changedUnasked(this.#body);
    if (this.#showing !== wanted) this.#stage = this.#enter(wanted, stages[wanted]);
    this.#stage?.show(view);
  }

  /** @param {Refusal} reason */
  #refuse(reason) {
    const { place, chat } = this.#parts;
    const isSaidElsewhere =
      reason === place.view?.trouble || (place.view && reason.includes("name"));
    if (FINAL.includes(reason)) {
      this.#close();
      this.#showConnected();
      place.closeDialogs();
      if (reason === "no-room" || reason === "deleted") this.#stepOutside();
      fill(this.#body, deadEnd(describeRefusal(reason), this.#keptHands()));
    } else if (reason === "bad-pass") {
      [this.#pass, this.#farewell] = [undefined, describeRefusal(reason)];
      place.send("hello");
    } else if (this.#showing === "door") {
      this.#door?.refuse(reason);
    } else if (reason === "bad-chat" || reason === "too-long") {
      chat.refuse();
    } else if (!HARMLESS.includes(reason) && !isSaidElsewhere) {
      this.#complaint?.remove();
      this.#complaint = showNotice(describeRefusal(reason));
    }
  }
}
