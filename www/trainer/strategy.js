// A strategy card for the chosen pay table, to read on a phone or print.

import { rankLetter } from "../cards/names.js";
import { heldCards } from "../odds/holds.js";
import { holdPhrase, holdTitle, rowName } from "../odds/text.js";
import { announce } from "../shell/notices.js";
import { button } from "../ui/controls.js";
import { figures, section } from "../ui/data.js";
import { fill, html } from "../ui/dom.js";
import { decimal, number, percent } from "../ui/i18n.js";
import { calculate } from "./calculate.js";
import { tableName } from "./games.js";
import { store } from "./store.js";
import { text } from "./strategy-text.js";

/** @import { ExceptionView, Gaps, LineView, NamedTable, PatternView, StrategyView } from "../../pkg/draw_poker.js" */

/** @type {Map<string, StrategyView>} */
const finished = new Map();

/** @param {AbortSignal} signal */
export function strategyCard(signal) {
  const element = html("div", { class: "strategy" });
  let shown = "";
  let cancel = () => {};
  signal.addEventListener("abort", () => cancel());

  store.subscribe(({ chosen }) => {
    const key = JSON.stringify(chosen);
    if (key === shown) return;
    shown = key;
    cancel();
    const known = finished.get(key);
    if (known) return fill(element, sheet(chosen, known));

    const bar = html("progress", { value: 0.05, "aria-label": text().working });
    fill(element, section(text().working, bar));
    /** @param {StrategyView} card */
    const done = (card) => {
      finished.set(key, card);
      fill(element, sheet(chosen, card));
      announce(text().ready);
    };
    const failed = () => fill(element, html("p", { role: "alert" }, text().failed));
    cancel = calculate({ strategy: chosen.machine }, { bar, done, failed });
  }, signal);
  return element;
}

/**
 * @param {NamedTable} table
 * @param {StrategyView} card
 */
function sheet(table, card) {
  const { lines, exceptions, high, return_rate, perfect_rate } = card;
  const hasHighCards = high.length > 0;
  const holds = [...lines, ...exceptions.map(({ line }) => line)].map(({ hold }) => hold);
  const notes = [
    text().howToRead,
    hasHighCards && text().highCards(high.toReversed().map(rankLetter).join(" ")),
    holds.some(({ draws }) => draws.some(([gaps]) => gaps !== null)) &&
      text().aboutGaps(card.deuces_are_wild),
  ];
  return section(
    tableName(table),
    html(
      "div",
      { class: "headline" },
      figures(
        [text().cardReturn, percent(return_rate, 4)],
        [text().perfectReturn, percent(perfect_rate, 4)],
      ),
      button("outline", () => print(), text().print),
    ),
    html(
      "small",
      {},
      text().pays(table.machine.pays.map((pay) => number(pay)).join(" / ")),
      text().givesUp(points(perfect_rate - return_rate)),
    ),
    html("p", { class: "notes" }, notes.filter(Boolean).join(" ")),
    byWildCards(
      "lines",
      lines.map((line) => [line, item(line, hasHighCards)]),
    ),
    exceptions.length > 0 && secondPart(card),
  );
}

/** @param {number} share */
const points = (share) => decimal(100 * share, 4);

/** @param {StrategyView} card */
function secondPart({ exceptions, high, rate_with_exceptions, perfect_rate }) {
  const hasHighCards = high.length > 0;
  const loss = points(perfect_rate - rate_with_exceptions);
  return html(
    "details",
    { class: "exceptions" },
    html("summary", {}, text().exceptions(exceptions.length)),
    html("p", { class: "notes" }, text().aboutExceptions(loss)),
    byWildCards(
      "exception-lines",
      exceptions
        .toSorted((a, b) => b.line.hold.name.wilds - a.line.hold.name.wilds)
        .map((exception) => [
          exception.line,
          item(exception.line, hasHighCards, describeException(exception, hasHighCards)),
        ]),
    ),
  );
}

/**
 * A list for each number of wild cards.
 * @param {string} look
 * @param {[LineView, HTMLElement][]} items
 */
function byWildCards(look, items) {
  const counts = [...new Set(items.map(([line]) => line.hold.name.wilds))];
  const parts = counts.map((wilds) => {
    const own = items.filter(([line]) => line.hold.name.wilds === wilds);
    return html(
      "div",
      {},
      counts.some((count) => count > 0) && html("h3", {}, text().withWilds(wilds)),
      html("ol", {}, ...own.map(([, element]) => element)),
    );
  });
  return html("div", { class: look }, ...parts);
}

/**
 * @param {LineView} line
 * @param {boolean} hasHighCards
 * @param {string} [when]
 */
function item(line, hasHighCards, when) {
  const { name } = line.hold;
  // The list's heading already says how many wild cards are kept.
  const title = name.row ? rowName(name.row) : holdTitle({ ...name, wilds: 0 });
  const details = [name.row && text().allFive, describeDetail(line.hold, hasHighCards), when];
  const small = details.filter(Boolean).map((detail) => html("small", {}, detail));
  return html("li", {}, html("span", {}, title, ...small), heldCards(line.cards, line));
}

/**
 * "instead of two to a royal (K-10), if that has a flush penalty and the hand has a 9"
 * @param {ExceptionView} exception
 * @param {boolean} hasHighCards
 */
function describeException({ instead_of, conditions }, hasHighCards) {
  const usual = holdPhrase({ ...instead_of.name, wilds: 0 });
  const clues = conditions.map(([clue, wanted]) =>
    typeof clue === "string"
      ? text().penalties[clue](wanted)
      : text().hasRank(rankLetter(clue.has), wanted),
  );
  return text().insteadOf(usual, describeDetail(instead_of, hasHighCards), clues);
}

/**
 * "A-K, A-Q", or "no gap, 0 high cards; 1 gap, 1 or 2 high cards"
 * @param {PatternView} hold
 * @param {boolean} hasHighCards
 */
function describeDetail({ ranks, kickers, draws }, hasHighCards) {
  const rankSets = ranks.map((set) => set.map(rankLetter).join("-")).join(", ");
  const groups = [...new Set(draws.map(([gaps]) => describeGaps(gaps)))].map((words) => {
    const highs = draws.filter(([gaps]) => describeGaps(gaps) === words).map(([, high]) => high);
    return text().draw(words, hasHighCards ? highs : []);
  });
  const sets = [...new Set(kickers.map(([set]) => set))].map((set) => {
    const beside = kickers.flatMap(([other, ranks]) => (other === set ? ranks : []));
    const letters = beside.sort((a, b) => a - b).map(rankLetter);
    return text().withKicker(rankLetter(set), letters.join("/"));
  });
  return rankSets || [...sets, ...groups].join(text().or);
}

/** @param {Gaps | null} gaps */
function describeGaps(gaps) {
  if (!gaps) return "";
  return gaps === "ace-low" ? text().aceLow : text().gaps(gaps.count);
}
