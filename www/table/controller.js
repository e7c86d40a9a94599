// A table being played: its felt, caption, buttons and keys. It shows whatever scene it is given and
// tells a connection what the player does, so it is the same against computers and in a room.

import { explained } from "../cards/explained.js";
import { listenForKeys } from "../shell/keys.js";
import { announce } from "../shell/notices.js";
import { fill, html } from "../ui/dom.js";
import { changedUnasked } from "../ui/press-guard.js";
import { sentences } from "../ui/sentences.js";
import { actionBar } from "./actions.js";
import { describeLatest, narrate, promptFor, remarks, resultLines } from "./commentary.js";
import { Felt } from "./felt/felt.js";
import { namesOf } from "./players.js";
import { soundOf } from "./sounds.js";
import { text } from "./text.js";

/** @import { TableAction, TableView } from "../../pkg/draw_poker.js" */
/** @import { Turn } from "./actions.js" */
/** @import { Extras } from "./felt/felt.js" */
/** @import { Player } from "./felt/seat.js" */

/**
 * @typedef {object} Connection
 * @property {(action: TableAction) => unknown} act
 * @property {(position: number) => number[]} toggle Keeps or drops a mark, and gives the marks.
 * @property {(seat: number) => unknown} [onSeat] Makes the seats pressable.
 * @property {HTMLElement} toolbar
 * @property {HTMLElement} [corners] Buttons that lie over the felt.
 * @property {HTMLElement} [clock] Shown on the seat that is due, or after the prompt between hands.
 */

/**
 * @typedef {object} Telling
 * @property {string} game Nothing moves from one game's felt to another's.
 * @property {Player[]} players By seat.
 * @property {number} [own] The player's seat, even if they were not dealt in.
 * @property {string} status Where the player stands, if that needs saying.
 * @property {string} [prompt] What is being waited for, when it is not the player.
 * @property {HTMLElement} [aside] Follows the prompt.
 * @property {HTMLElement} [caption] Takes the place of all that the table would say.
 * @property {TableView[]} news The frames reached since the last scene, which are spoken.
 * @property {boolean} isUnasked No press of the player's led to it.
 */

/** @typedef {Turn & Extras & Telling} Scene All that is on show. */

/**
 * @param {Connection} connection
 * @param {AbortSignal} signal
 */
export function controller(connection, signal) {
  /** @type {Scene} */
  let scene;
  /** @type {Felt | undefined} */
  let felt;
  /** What the felt was built for. */
  let seating = "";
  /** Whether this hand is of another game than the one before it, as in dealer's choice. */
  let isNewGame = false;
  const caption = html("div", { class: "caption" });
  const actions = actionBar(connection.act);
  const controls = html("div", { class: "controls" }, caption, actions.element);
  const element = html("div", { class: "table" }, connection.toolbar, connection.corners, controls);
  listenForKeys(
    { main: () => actions.main, numbered: () => felt?.cards.slice(0, scene.table.hand_size) ?? [] },
    signal,
  );

  /** @param {number} position */
  const onToggle = (position) => {
    const marked = connection.toggle(position);
    scene = { ...scene, marked };
    actions.show(scene);
    felt?.showHand(scene.table, scene);
  };

  const feltFor = (/** @type {Scene} */ { game, players, own, table }) => {
    const viewer = table.seat ?? undefined;
    const wanted = JSON.stringify([game, players, viewer, own]);
    if (felt && wanted === seating) return felt;
    seating = wanted;
    felt?.element.remove();
    felt = new Felt({
      players,
      viewer,
      bottom: own,
      onToggle,
      onSeat: connection.onSeat,
      onMoment: (moment) => soundOf(moment, viewer),
    });
    connection.toolbar.after(felt.element);
    return felt;
  };

  /** @param {Scene} next */
  const show = (next) => {
    const before = scene?.table;
    if (next.table.hand !== before?.hand) {
      isNewGame = next.table.hand === before?.hand + 1 && next.table.variant !== before.variant;
    }
    scene = next;
    const { table, isDue, status, news } = scene;
    const { clock } = connection;
    const who = namesOf(scene.players, scene.own);
    clock?.remove();
    fill(caption, ...(scene.caption ? [scene.caption] : captionOf(scene, who, isNewGame, clock)));
    // With several pots it may have to be scrolled, which a keyboard must be able to do.
    caption.tabIndex = table.pots.length > 1 ? 0 : -1;

    const offered = actions.offered();
    actions.show(scene);
    const hasChanged = offered !== "" && offered !== actions.offered();
    if (scene.isUnasked && hasChanged) changedUnasked(actions.element);

    // Last, since its motion is measured in the room that the others leave.
    const shown = feltFor(scene);
    shown.show(table, scene);
    if (clock && table.turn !== null) shown.pin(table.turn, clock);

    if (news.length === 0) return;
    const story = news.flatMap((frame) => narrate(frame, who));
    announce(sentences([...story, status, isDue && promptFor(table)]));
  };
  /** @type {(seat: number, badge: Element) => void} */
  const pin = (seat, badge) => felt?.pin(seat, badge);
  return { element, show, pin };
}

/**
 * What has just happened or what to do, and at the end who won and why.
 * @type {(scene: Scene, who: string[], isNewGame: boolean, clock?: HTMLElement) => (HTMLElement | false)[]}
 */
function captionOf({ table, isDue, status, prompt, marked, aside }, who, isNewGame, clock) {
  const isOver = table.phase === "done";
  const lines = [...(isOver ? [] : remarks(table, who, isNewGame)), status].filter(Boolean);
  const news = lines.map((line) => html("p", { class: "news" }, ...explained(line, who)));
  if (isOver) {
    const wait = Boolean(prompt) && html("p", { class: "next-deal" }, prompt, clock);
    return [...resultLines(table, who), ...news, wait];
  }
  const latest = marked ? text().markAhead : describeLatest(table, who);
  const meanwhile = prompt ? `${sentences([latest])} ${prompt}` : latest;
  const words = explained(isDue ? promptFor(table) : meanwhile, who);
  return [...news, html("p", { class: "prompt" }, ...words, aside && " ", aside)];
}
