// A match of the Circuit, at the table.

import { openRecorded } from "../../table/coach/recorded.js";
import { controller } from "../../table/controller.js";
import { text as games } from "../../table/games/text.js";
import { playback } from "../../table/playback.js";
import { playersAt, YOU } from "../../table/players.js";
import { describeStakes, openRules } from "../../table/rules.js";
import { store as tableStore } from "../../table/store.js";
import { text as tableText } from "../../table/text.js";
import { iconButton } from "../../ui/controls.js";
import { fill, html } from "../../ui/dom.js";
import { backTo, Marks, tableBar } from "../parts.js";
import { store } from "./store.js";
import { text } from "./text.js";

/** @import { AttemptView } from "../../../pkg/draw_poker.js" */
/** @import { Offer } from "../../table/actions.js" */

/** @type {(first: AttemptView, signal: AbortSignal) => HTMLElement} */
export function matchTable(first, signal) {
  const { id, kind, rivals } = store.view.matches[first.rung];
  const [place, , line] = text().matches[id];
  // Another tab may erase the Circuit, or start another match.
  const attempt = () => (store.view.attempt?.rung === first.rung ? store.view.attempt : first);
  store.subscribe(
    (view) => view.attempt?.rung === first.rung || location.replace("#circuit"),
    signal,
  );

  const marks = new Marks();
  const title = html("div", { class: "title" });
  let shown = first.frames[0];
  const explain = () => openRules(kind, shown, [tableText().rules.tournament]);
  const toolbar = tableBar(
    backTo("circuit"),
    title,
    iconButton("help", tableText().howToPlay, explain),
  );
  const { element, show } = controller(
    { act: (act) => store.act({ act }), toggle: marks.toggle, toolbar },
    signal,
  );

  /** @type {import("../../table/playback.js").Source} */
  const source = {
    reel: () => ({ game: id, frames: attempt().frames, pace: tableStore.view.pace }),
    subscribe: (listener, until) => store.subscribe(listener, until),
  };
  const frames = playback(
    source,
    (table, { isLatest, news, isUnasked }) => {
      const { drawn, sizes, standings } = attempt();
      const isDue = isLatest && table.turn === YOU;
      const isDrawing = isDue && table.phase === "draw";
      const hasBegun = table.hand > 1 || table.actions.some(({ seat }) => seat === YOU);
      if (!isDrawing) marks.clear();
      shown = table;
      fill(
        title,
        html("strong", {}, kind.mixed ? games().names[table.variant] : place),
        html("p", { class: "stakes" }, ...describeStakes(table, table.seats.length).slice(0, 2)),
      );
      show({
        game: id,
        table,
        players: playersAt(table),
        own: YOU,
        isDue,
        marked: isDrawing ? marks.positions : undefined,
        drawn,
        sizes,
        standings: isLatest ? standings : null,
        offers: isLatest
          ? offersAfter(attempt())
          : [false, [tableText().buttons.skip, () => frames.skip(), "outline"]],
        status: hasBegun ? "" : text().says(tableText().names[rivals[0]], line),
        news,
        isUnasked,
      });
    },
    signal,
  );
  return element;
}

/** @type {(attempt: AttemptView) => Offer[]} */
function offersAfter({ finished, standings }) {
  const { buttons } = tableText();
  return [
    finished !== null && [buttons.review, () => openRecorded(finished)],
    standings
      ? [text().seeReport, () => location.replace("#circuit")]
      : [buttons.nextHand, () => store.act("next_hand")],
  ];
}
