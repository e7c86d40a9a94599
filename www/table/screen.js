// The Table screen: a connection to the engine in this tab, which plays the opponents.

import { html } from "../ui/dom.js";
import { sentences } from "../ui/sentences.js";
import { coachCorners } from "./coach/corners.js";
import { hintPanel } from "./coach/hint.js";
import { keepHands } from "./coach/keeping.js";
import { openPlayed } from "./coach/played.js";
import { coach } from "./coach/store.js";
import { controller } from "./controller.js";
import { openHabits } from "./habits.js";
import { playback } from "./playback.js";
import { playersAt, YOU } from "./players.js";
import { openReview } from "./review.js";
import { store, tables } from "./store.js";
import { loadStrategies } from "./strategies.js";
import { text } from "./text.js";
import { toolbar } from "./toolbar.js";

/** @import { TableScreenView, TableView } from "../../pkg/draw_poker.js" */
/** @import { Offer } from "./actions.js" */

/** @param {TableScreenView} view */
const gameOf = ({ kind }) => JSON.stringify(kind);

/** @type {import("./playback.js").Source} */
const source = {
  reel: () => ({ game: gameOf(store.view), frames: store.view.frames, pace: store.view.pace }),
  subscribe: (listener, signal) => store.subscribe(listener, signal),
};

export const ready = loadStrategies(store.view.kind);

/** @param {import("../shell/router.js").Visit} visit */
export function mount({ signal }) {
  /** The last view that the felt caught up with. A later one would give away how the hand ends. */
  let seen = store.view;
  const skip = () => frames.skip();
  const tools = toolbar(() => seen);
  const hint = hintPanel(signal);
  const corners = coachCorners(hint, skip, signal);
  const { element, show } = controller(
    {
      act: (act) => store.act({ act }),
      toggle: (position) => {
        const marked = toggle(position);
        hint.show(true);
        return marked;
      },
      onSeat: (seat) => openHabits(seen, seat),
      toolbar: tools.element,
      corners: corners.element,
    },
    signal,
  );

  const frames = playback(
    source,
    (table, { isLatest, news, isUnasked }) => {
      const { view } = store;
      if (isLatest) seen = view;
      const standings = isLatest ? view.standings : null;
      const isDue = isLatest && table.turn === YOU;
      tools.show(view.kind, table);
      corners.show(isDue ? "due" : isLatest ? "over" : "waiting");
      hint.show(isDue);
      show({
        game: gameOf(view),
        table,
        players: playersAt(table),
        own: YOU,
        isDue,
        marked: isDue && table.phase === "draw" ? view.marked : undefined,
        drawn: view.drawn,
        sizes: view.sizes,
        standings,
        offers: isLatest
          ? offersAfter(table, view)
          : [false, [text().buttons.skip, skip, "outline"]],
        status: standings ? describeFinish(table, standings) : "",
        aside: isDue && !tables.holds_progress() ? firstLesson() : undefined,
        news,
        isUnasked,
      });
    },
    signal,
  );
  // Another tab may choose a game that this one has yet to load.
  store.subscribe(({ kind }) => loadStrategies(kind), signal);
  keepHands(signal);
  return html("div", { class: "table-and-hint" }, element, hint.element);
}

const firstLesson = () => html("a", { class: "onward", href: "#learn/first" }, text().newcomer);

/**
 * A mark changes nothing else, so no new view is made and the store's listeners are not told.
 * @param {number} position
 */
function toggle(position) {
  store.view.marked = tables.toggle(position);
  store.catchUp();
  return store.view.marked;
}

/** @type {(table: TableView, view: TableScreenView) => Offer[]} */
function offersAfter({ seats }, { standings, top_up }) {
  const { buttons } = text();
  const review = () => (coach.view.on ? openPlayed(tables.played()) : openReview(tables.review()));
  const deal = (/** @type {boolean} */ top_up) => () => store.act({ ready: { top_up } });
  return [
    [buttons.review, review],
    [standings ? buttons.newTournament : buttons.nextHand, deal(false)],
    top_up > 0 && seats[YOU].stack > 0 && [buttons.topUp(top_up), deal(true)],
  ];
}

/** @type {(table: TableView, standings: number[]) => string} */
function describeFinish({ seats }, standings) {
  const playedOn = seats.some(({ place }) => place === null) && text().playedOn;
  return sentences([text().finished(standings[YOU], standings.length), playedOn]);
}
