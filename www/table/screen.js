// The Table screen: five-card draw with betting, against computer opponents.

import { HandOfCards } from "../cards/hand.js";
import { cardNames, names, rankName } from "../cards/names.js";
import { rankLine } from "../cards/rank-line.js";
import { listenForKeys } from "../shell/keys.js";
import { announce, showNotice } from "../shell/notices.js";
import { fill, html } from "../ui/dom.js";
import { changedUnasked } from "../ui/press-guard.js";
import { sentences } from "../ui/sentences.js";
import { actionBar } from "./actions.js";
import { describeEvent, describePots } from "./commentary.js";
import { playback } from "./playback.js";
import { opponentSeat, seatPlate, winnings } from "./seats.js";
import { sidePanels } from "./side.js";
import { hasStrategy, store } from "./store.js";
import { text } from "./text.js";

/** @import { TableView } from "../../pkg/draw_poker.js" */

export { storeReady as ready } from "./store.js";

/** @param {import("../shell/router.js").Visit} visit */
export function mount({ signal }) {
  if (!hasStrategy) showNotice(text().noStrategy);
  const opponents = html("ul", { class: "opponents" });
  const middle = html("div", { class: "middle" });
  const hand = new HandOfCards((toggle) => store.act({ toggle }));
  const rank = rankLine();
  const own = html("div", { class: "own-seat" });
  const actions = actionBar(() => frames.skip());
  const side = sidePanels();

  /** @type {(table: TableView, isLatest: boolean, news: TableView[]) => void} */
  const show = (table, isLatest, news) => {
    const { cards, rank: made, folded } = table.seats[0];
    const { marked, drawn } = store.view;
    const choosing = isLatest && table.legal.includes("draw");
    const done = table.phase === "done";
    const views = (cards ?? []).map((code, position) => ({
      code,
      marked: choosing && marked.includes(position),
      drawn: drawn.includes(code),
      scoring: !folded && (made?.scoring.includes(code) ?? false),
    }));
    fill(
      opponents,
      ...table.seats.slice(1).map((_, index) => opponentSeat(table, index + 1, isLatest)),
    );
    fill(middle, ...centre(table, isLatest));
    hand.show(views, choosing ? "select" : done || folded ? "done" : "waiting");
    if (made) rank.show(rankName(made), winnings(table, 0) > 0);
    fill(own, seatPlate(table, 0));
    actions.show(table, isLatest, marked.length);
    if (isLatest) side.show(store.view);
    if (news.length > 0) announce(sentences(news.flatMap(narrate)));
  };
  const frames = playback(show, () => changedUnasked(actions.element), signal);
  listenForKeys({ main: () => actions.main, numbered: () => hand.buttons }, signal);

  const rule = html("small", { class: "ace-rule" }, names().aceRule.standard);
  const standing = html("div", { class: "standing" }, own, rank.element);
  const parts = [opponents, middle, hand.element, standing, actions.element, rule];
  return html(
    "div",
    { class: "columns table" },
    html("div", { class: "stage" }, ...parts),
    side.element,
  );
}

/**
 * The pots and what to do, or at the end who won and why.
 * @param {TableView} table
 * @param {boolean} isLatest
 */
function centre(table, isLatest) {
  if (table.phase === "done")
    return describePots(table).map((line) => html("p", { class: "result" }, line));
  const sidePots =
    table.pots.length > 1 &&
    table.pots.map(({ amount }, index) => `${text().potName(index)}: ${amount}`);
  const prompt = isLatest ? text().prompts[table.phase] : describeEvent(table);
  return [
    html(
      "p",
      { class: "pot" },
      text().pot,
      " ",
      html("strong", {}, String(table.pot)),
      sidePots && html("small", {}, sidePots.join(" · ")),
    ),
    html("p", { class: "muted" }, prompt),
  ];
}

/** @param {TableView} table */
function narrate(table) {
  const { cards, rank } = table.seats[0];
  const last = table.actions.at(-1);
  const newCards = !last || (last.seat === 0 && last.type === "draw");
  const shown = table.seats
    .slice(1)
    .flatMap(({ name, rank }) =>
      rank ? [`${text().names[name]}: ${rankName(rank).join("")}`] : [],
    );
  return [
    describeEvent(table),
    ...(newCards && cards && rank ? [cardNames(cards), rankName(rank).join("")] : []),
    ...(table.phase === "done" ? [...shown, ...describePots(table)] : []),
  ];
}
