// A game in a room: a connection to the server, whose views become the table's scenes.

import { sound } from "../../ui/sound.js";
import { controller } from "../controller.js";
import { countdown } from "./clock.js";
import { openHand } from "./history.js";
import { absenceOf, memberOf, playerOf } from "./members.js";
import { text } from "./text.js";
import { toolbar } from "./toolbar.js";
import { isDue, mayMark, offersAside, standingOf, waitOf } from "./turn.js";

/** @import { Place, Send, Stage } from "./screen.js" */
/** @import { GameView } from "./turn.js" */

/** The cards that the viewer has marked, and for which draw. They outlast a change of language. */
const marks = { deal: "", positions: /** @type {number[]} */ ([]) };

/** @param {number} position */
function toggle(position) {
  const others = marks.positions.filter((other) => other !== position);
  marks.positions = others.length < marks.positions.length ? others : [...others, position];
  return marks.positions;
}

/** @type {(place: Place, signal: AbortSignal, showStandings: () => unknown) => Stage} */
export function game(place, signal, showStandings) {
  /** @type {GameView} */
  let view;
  let hasAsked = false;
  /** @type {Send} */
  const send = (request) => {
    place.send(request);
    hasAsked = true;
  };
  const review = () => openHand(place.hands.all[place.hands.all.length - 1]);
  const tools = toolbar(place);
  const clock = countdown(signal);
  const { element, show } = controller(
    {
      act: (action) => send({ act: { step: view.step, action } }),
      toggle,
      toolbar: tools.element,
      clock: clock.element,
    },
    signal,
  );

  return {
    element,
    show(next) {
      const isNews = next.step !== view?.step;
      view = /** @type {GameView} */ (next);
      const { table, seats, dealt, drawn, sizes } = view.game;
      const deal = `${table.hand} ${dealt} ${table.draws_left}`;
      if (deal !== marks.deal) [marks.deal, marks.positions] = [deal, []];
      clock.set(view.wait, view.settings.clock);
      tools.show(view);
      show({
        game: place.id,
        table,
        players: playersIn(view),
        own: table.seat ?? (seats.includes(view.you) ? seats.indexOf(view.you) : undefined),
        isDue: isDue(view),
        marked: mayMark(table) ? marks.positions : undefined,
        drawn,
        sizes,
        standings: table.seats.map((seat) => seat.place),
        absences: absencesIn(view),
        offers: offersAside(view, { send, review, showStandings }),
        status: standingOf(view),
        prompt: waitOf(view),
        news: isNews ? [table] : [],
        isUnasked: !hasAsked,
      });
      hasAsked = false;
      if (isNews && isDue(view)) sound.cheer("nod");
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
    if (place !== null || isShown) return "";
    if (seats[seat] === null) return "–";
    return absenceOf(memberOf(view, seats[seat])) || (out ? text().absences.waiting : "");
  });
}
