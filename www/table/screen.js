// The Table screen: five-card draw with betting, against computer opponents.

import { listenForKeys } from "../shell/keys.js";
import { announce } from "../shell/notices.js";
import { fill, html } from "../ui/dom.js";
import { changedUnasked } from "../ui/press-guard.js";
import { sentences } from "../ui/sentences.js";
import { actionBar } from "./actions.js";
import { coachCorners } from "./coach/corners.js";
import { keepHands } from "./coach/keeping.js";
import { coach } from "./coach/store.js";
import { openWalkthrough } from "./coach/walkthrough.js";
import { describeBuyIns, describeLatest, narrate, promptFor, resultLines } from "./commentary.js";
import { Felt } from "./felt/felt.js";
import { openHabits } from "./habits.js";
import { gameOf, playback } from "./playback.js";
import { namesAt, playersAt, YOU } from "./players.js";
import { openReview } from "./review.js";
import { soundOf } from "./sounds.js";
import { store, tables } from "./store.js";
import { text } from "./text.js";
import { toolbar } from "./toolbar.js";

/** @import { TableView } from "../../pkg/draw_poker.js" */

/** @param {import("../shell/router.js").Visit} visit */
export function mount({ signal }) {
  /** The last view that the felt caught up with. A later one would give away how the hand ends. */
  let seen = store.view;
  const newFelt = () =>
    new Felt({
      players: playersAt(store.view.frames[0]),
      viewer: YOU,
      onToggle: (toggle) => store.act({ toggle }),
      onMoment: (moment) => soundOf(moment, YOU),
      onSeat: (seat) => openHabits(seen, seat),
    });
  let felt = newFelt();
  const tools = toolbar(() => seen);
  const caption = html("div", { class: "caption" });
  const actions = actionBar((intent) => {
    if (intent === "skip") frames.skip();
    else if (intent !== "review") store.act(intent);
    else if (coach.view.on) openWalkthrough(tables.played());
    else openReview(seen);
  });
  const controls = html("div", { class: "controls" }, caption, actions.element);
  const corners = coachCorners(() => frames.skip(), signal);
  const parts = [tools.element, felt.element, corners.element, controls];
  const element = html("div", { class: "table" }, ...parts);

  /** @type {(table: TableView, isLatest: boolean, news: TableView[]) => void} */
  const show = (table, isLatest, news) => {
    const { view } = store;
    const changedGame = gameOf(view) !== gameOf(seen);
    if (changedGame) {
      const old = felt;
      felt = newFelt();
      old.element.replaceWith(felt.element);
    }
    if (isLatest) seen = view;
    const standings = isLatest ? view.standings : null;
    const choosing = isLatest && table.legal.includes("draw");
    tools.show(view.kind, table);
    const stage = table.phase === "done" ? "over" : "due";
    corners.show(isLatest ? stage : "waiting");
    const playedOn = standings && table.seats.some(({ place }) => place === null);
    fill(caption, ...captionOf(table, isLatest), playedOn && html("p", {}, text().playedOn));
    actions.show({
      table,
      seat: YOU,
      behind: !isLatest,
      marked: view.marked.length,
      sizes: view.sizes,
      topUp: view.top_up,
      finished: standings !== null,
    });
    // Last, since its motion is measured in the room that the others leave.
    felt.show(table, { marked: choosing ? view.marked : undefined, drawn: view.drawn, standings });

    const told = changedGame ? view.frames : news;
    if (told.length === 0) return;
    const story = told.flatMap((frame) => narrate(frame, namesAt(frame), YOU));
    const finish = standings && text().finished(standings[YOU], standings.length);
    announce(sentences([...story, finish, isLatest && promptFor(table)]));
  };
  const frames = playback(show, () => changedUnasked(actions.element), signal);
  keepHands(signal);
  listenForKeys({ main: () => actions.main, numbered: () => felt.cards }, signal);
  return element;
}

/**
 * What has just happened or what to do, and at the end who won and why.
 * @type {(table: TableView, isLatest: boolean) => HTMLElement[]}
 */
function captionOf(table, isLatest) {
  const who = namesAt(table);
  if (table.phase === "done") return resultLines(table, who);
  const hasActed = table.actions.some(({ seat }) => seat === YOU);
  const buyIns = hasActed ? [] : describeBuyIns(table, who);
  const now = isLatest ? promptFor(table) : describeLatest(table, who);
  return [
    ...buyIns.map((line) => html("p", { class: "news" }, line)),
    html("p", { class: "prompt" }, now),
  ];
}
