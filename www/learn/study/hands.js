// The player's hands from elsewhere, with the costliest decisions first.

import { miniCards } from "../../cards/face.js";
import { field } from "../../shell/field.js";
import { destroyPartOf } from "../../shell/undo.js";
import { failure } from "../../table/coach/advice.js";
import { judgeRecorded, openRecorded } from "../../table/coach/recorded.js";
import { text as coachText } from "../../table/coach/text.js";
import { text as games } from "../../table/games/text.js";
import { text as tableText } from "../../table/text.js";
import { button, select } from "../../ui/controls.js";
import { section, table } from "../../ui/data.js";
import { fill, html } from "../../ui/dom.js";
import { number, signed } from "../../ui/i18n.js";
import { changedUnasked } from "../../ui/press-guard.js";
import { bringPanel } from "./bring.js";
import { library } from "./library.js";
import { text } from "./text.js";

/** @import { LibraryRow, LibraryView } from "../../../pkg/draw_poker.js" */

const PAGE = 10;

/** @param {import("../../shell/router.js").Visit} visit */
export function handsPage({ signal }) {
  const words = text().hands;
  const { hands, store } = library();
  const [progress, seat, rows] = [html("div"), html("div"), html("div", { class: "hand-list" })];
  const none = html("p", { class: "muted" }, words.none);
  let shown = PAGE;
  /** What was last drawn. It is drawn again only for a change, which would drop the focus. */
  const drawn = { rows: "", players: "" };

  /** @param {LibraryView} view */
  const show = ({ hands: count, judged, players }) => {
    const bar = html("progress", { max: count, value: judged });
    fill(progress, judged < count && html("label", {}, coachText().judging(judged, count), bar));
    none.hidden = count > 0;
    clear.hidden = rows.hidden = count === 0;
    more.hidden = count <= shown;
    const list = hands.rows(shown);
    const state = { rows: JSON.stringify(list), players: JSON.stringify(players.toSorted()) };
    if (state.players !== drawn.players) fill(seat, players.length > 1 && seatChoice(players));
    if (state.rows !== drawn.rows) {
      const { columns } = coachText();
      fill(
        rows,
        table([columns.hand, words.result, words.cost], list.map(row)),
        html("small", {}, words.units),
      );
      if (judged < count) changedUnasked(rows);
    }
    Object.assign(drawn, state);
  };
  const showMore = () => {
    shown += 4 * PAGE;
    show(store.view);
  };
  const more = button("outline", showMore, coachText().more);
  const deed = { verb: words.clear, warning: words.clearWarning, record: "imported" };
  const clear = button("quiet", () => destroyPartOf(deed, () => store.act("clear")), words.clear);
  store.subscribe(show, signal);
  judgeInTurn(() => fill(progress, failure()), signal);

  const list = section(
    words.list,
    none,
    progress,
    seat,
    rows,
    html("div", { class: "row" }, more, clear),
  );
  return html("div", { class: "columns learn imported" }, bringPanel(signal), list);
}

/** @type {(onFailure: () => unknown, signal: AbortSignal) => void} */
function judgeInTurn(onFailure, signal) {
  const { store } = library();
  let isJudging = false;
  const next = () => !signal.aborted && !store.isTakenOver && store.view.unjudged;
  const catchUp = async () => {
    if (isJudging) return;
    isJudging = true;
    for (let recorded = next(); recorded; recorded = next()) {
      const judgement = await judgeRecorded(recorded);
      if (!judgement) {
        onFailure();
        break;
      }
      if (!store.isTakenOver) store.act({ note: [recorded, judgement.costliest] });
    }
    isJudging = false;
  };
  store.subscribe(() => setTimeout(catchUp), signal);
}

/** @param {string[]} players */
function seatChoice(players) {
  const choice = select(
    players.map((name) => ({ value: name, label: name })),
    players[0],
  );
  choice.addEventListener("change", () => library().store.act({ follow: choice.value }));
  return field({ label: text().hands.follow }, choice).element;
}

/** @param {LibraryRow} row */
function row({ recorded, summary, costliest }) {
  const { variant, cards, big_blinds } = summary;
  const player = html("bdi", {}, recorded.players[recorded.seat]?.name);
  const about = html(
    "small",
    { class: "whose" },
    player,
    ` · ${tableText().handNumber(summary.number)}`,
  );
  const open = () => openRecorded(recorded, costliest?.decision);
  return [
    button(
      "quiet",
      open,
      html("span", {}, games().names[variant], about),
      cards.length > 0 && miniCards(cards),
    ),
    signed(Math.round(10 * big_blinds) / 10),
    costliest ? number(costliest.big_blinds, { maximumFractionDigits: 1 }) : "–",
  ];
}
