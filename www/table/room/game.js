// A game in a room: the Table's felt and buttons, on the server's views.

import { listenForKeys } from "../../shell/keys.js";
import { announce } from "../../shell/notices.js";
import { fill, html } from "../../ui/dom.js";
import { changedUnasked } from "../../ui/press-guard.js";
import { sentences } from "../../ui/sentences.js";
import { sound } from "../../ui/sound.js";
import { actionBar } from "../actions.js";
import { narrate, resultLines } from "../commentary.js";
import { countdown } from "./clock.js";
import { openHand } from "./history.js";
import { RoomFelt } from "./room-felt.js";
import { text } from "./text.js";
import { toolbar } from "./toolbar.js";
import { isDue, linesFor, offersAside, requestFor } from "./turn.js";

/** @import { Place, Stage } from "./screen.js" */
/** @import { GameView } from "./turn.js" */

/** @type {(place: Place, signal: AbortSignal, showStandings: () => unknown) => Stage} */
export function game(place, signal, showStandings) {
  const { send, hands } = place;
  /** @type {GameView} */
  let view;
  const tools = toolbar(place);
  const felt = new RoomFelt(() => render());
  const clock = countdown(signal);
  const caption = html("div", { class: "caption" });
  let hasPressed = false;
  const actions = actionBar((intent) => {
    if (intent === "review") return openHand(hands.all[hands.all.length - 1]);
    send(requestFor(intent, view, felt.marked));
    hasPressed = true;
  });
  listenForKeys({ main: () => actions.main, numbered: () => felt.cards }, signal);

  const render = () => {
    const { table, sizes, seats, is_ready } = view.game;
    const who = felt.namesIn(view);
    const { news, prompt } = linesFor(view, who, felt.mayMark(view));
    const isOver = table.phase === "done";
    const waiting = is_ready ? text().waitingForOthers : text().nextDeal;
    fill(
      caption,
      ...(isOver ? resultLines(table, who) : []),
      news && html("p", { class: "news" }, news),
      prompt && html("p", { class: "prompt" }, prompt),
      isOver && view.wait !== null && html("p", { class: "next-deal" }, waiting, clock.element),
    );
    const deeds = { comeBack: () => send("come_back"), showStandings };
    const instead = isDue(view) ? undefined : offersAside(view, deeds);
    const seat = seats.indexOf(view.you);
    actions.show({ table, seat, marked: felt.marked.length, sizes, instead });
    felt.show(view, clock.element);
    return [news, isDue(view) && prompt];
  };

  const controls = html("div", { class: "controls" }, caption, actions.element);
  return {
    element: html("div", { class: "table" }, tools.element, felt.element, controls),
    show(next) {
      const isNews = next.step !== view?.step;
      const offered = actions.offered();
      view = /** @type {GameView} */ (next);
      clock.set(view.wait, view.settings.clock);
      tools.show(view);
      felt.forgetOldMarks(view);
      const lines = render();
      if (offered && offered !== actions.offered() && !hasPressed) {
        changedUnasked(actions.element);
      }
      hasPressed = false;
      if (!isNews) return;
      announce(sentences([...narrate(view.game.table, felt.namesIn(view), felt.viewer), ...lines]));
      if (isDue(view)) sound.cheer("nod");
    },
  };
}
