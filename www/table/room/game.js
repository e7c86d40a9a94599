// A game in a room: a connection to the server, whose views become the table's scenes.

import { html } from "../../ui/dom.js";
import { sound } from "../../ui/sound.js";
import { openRecorded } from "../coach/recorded.js";
import { controller } from "../controller.js";
import { isShowdown } from "../felt/outcome.js";
import { playerOf } from "../players.js";
import { text as tableText } from "../text.js";
import { wordsOf } from "./chat.js";
import { openChoice } from "./choice.js";
import { countdown } from "./clock.js";
import { absenceOf, memberOf } from "./members.js";
import { recall } from "./memory.js";
import { text } from "./text.js";
import { toolbar } from "./toolbar.js";
import { offersAside, standingOf, waitOf, wasWithdrawn } from "./turn.js";

/** @import { Send } from "./place.js" */
/** @import { Parts, Stage } from "./screen.js" */
/** @import { GameView } from "./turn.js" */

const BUBBLE_MS = 4_000;

/** The cards that the viewer has marked, and for which draw. They outlast a change of language. */
const marks = { deal: "", positions: /** @type {number[]} */ ([]) };

/** @param {number} position */
function toggle(position) {
  const others = marks.positions.filter((other) => other !== position);
  marks.positions = others.length < marks.positions.length ? others : [...others, position];
  return marks.positions;
}

/** @type {(parts: Parts, signal: AbortSignal, showStandings: () => unknown) => Stage} */
export function game(parts, signal, showStandings) {
  const { place, hands } = parts;
  /** @type {GameView} */
  let view;
  let [hasAsked, isWithdrawn] = [false, false];
  /** @type {Send} */
  const send = (request) => {
    place.send(request);
    [hasAsked, isWithdrawn] = [true, false];
  };
  const review = () => hands.all[0] && openRecorded(hands.all[0].seen);
  const choose = () => openChoice(place);
  const tools = toolbar(parts);
  const clock = countdown(signal);
  const { element, show, pin } = controller(
    {
      act: (action) => send({ act: { step: view.step, action } }),
      toggle,
      toolbar: tools.element,
      clock: clock.element,
    },
    signal,
  );

  /** @param {import("../../../pkg/draw_poker.js").Remark} remark */
  const speak = (remark) => {
    const seat = view.game.seats.indexOf(remark.from);
    if (seat < 0) return;
    const bubble = html(
      "bdi",
      { class: "bubble", "aria-hidden": "true", "data-seat": seat },
      wordsOf(remark),
    );
    element.querySelector(`.bubble[data-seat="${seat}"]`)?.remove();
    pin(seat, bubble);
    setTimeout(() => bubble.remove(), BUBBLE_MS);
  };
  place.on("said", speak, signal);

  return {
    element,
    show(next) {
      const before = view;
      view = /** @type {GameView} */ (next);
      const isNews = view.step !== before?.step;
      const { table, seats, dealt, drawn, sizes, is_due, may_mark } = view.game;
      const deal = `${table.hand} ${dealt} ${table.draws_left}`;
      if (deal !== marks.deal) [marks.deal, marks.positions] = [deal, []];
      if (before && isNews) isWithdrawn = wasWithdrawn(before, view);
      const isReviewable = table.phase === "done" && table.seat !== null;
      clock.set(view.wait, view.settings.clock);
      tools.show(view);
      show({
        game: place.id,
        table,
        players: playersIn(view),
        own: table.seat ?? (seats.includes(view.you) ? seats.indexOf(view.you) : undefined),
        isDue: is_due,
        marked: may_mark ? marks.positions : undefined,
        drawn,
        sizes,
        standings: table.seats.map((seat) => seat.place),
        absences: absencesIn(view),
        offers: offersAside(view, {
          send,
          review: isReviewable ? review : undefined,
          choose,
          showStandings,
        }),
        status: isWithdrawn ? text().status.withdrawn : standingOf(view),
        prompt: waitOf(view),
        news: isNews ? [table] : [],
        isUnasked: !hasAsked,
      });
      hasAsked = false;
      if (is_due && (isNews || !before.game.is_due) && recall().chime) sound.chime();
    },
  };
}

/**
 * An empty seat takes no room on the felt, unless the button or the small blind has fallen on it.
 * @param {GameView} view
 */
function playersIn(view) {
  const { seats, table } = view.game;
  return seats.map((id, seat) => {
    const isDead = id === null && [table.button, ...table.blinds].includes(seat);
    return isDead ? { name: text().emptySeat, face: "empty" } : playerOf(memberOf(view, id));
  });
}

/** @param {GameView} view */
function absencesIn(view) {
  const { seats, table } = view.game;
  return table.seats.map(({ out, folded, place }, seat) => {
    const isShown = table.phase === "done" && !folded;
    const member = memberOf(view, seats[seat]);
    const hasMucked = seat === table.seat && isShowdown(table) && view.may.includes("show");
    if (hasMucked) return tableText().mucked;
    if (place !== null || isShown) return "";
    if (!member) return "–";
    const isToCome = out && (member.hands === 0 || member.stack > 0);
    return absenceOf(member) || (isToCome ? text().absences.waiting : "");
  });
}
