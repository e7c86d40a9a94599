// A strategy card for the chosen pay table, to read on a phone or print.

import { rankLetter } from "../cards/names.js";
import { heldCards } from "../odds/holds.js";
import { holdTitle, rowName } from "../odds/text.js";
import { announce } from "../shell/notices.js";
import { button } from "../ui/controls.js";
import { figures, section } from "../ui/data.js";
import { fill, html } from "../ui/dom.js";
import { number, percent } from "../ui/i18n.js";
import { wildIn } from "./games.js";
import { startWorker } from "./start-worker.js";
import { store } from "./store.js";
import { text } from "./strategy-text.js";
import { text as trainerText } from "./text.js";

/** @import { LineView, NamedTable, StrategyView } from "../../pkg/draw_poker.js" */

/** @type {Map<string, StrategyView>} */
const finished = new Map();

/** @param {AbortSignal} signal */
export function strategyCard(signal) {
  const element = html("div", { class: "strategy" });
  let shown = "";
  /** @type {Worker | undefined} */
  let worker;
  signal.addEventListener("abort", () => worker?.terminate());

  store.subscribe(({ chosen }) => {
    const key = JSON.stringify(chosen);
    if (key === shown) return;
    shown = key;
    worker?.terminate();
    const known = finished.get(key);
    if (known) return fill(element, sheet(chosen, known));

    const bar = html("progress", { value: 0.05, "aria-label": text().working });
    fill(element, section(text().working, bar));
    worker = startWorker();
    worker.addEventListener("error", () =>
      fill(element, html("p", { role: "alert" }, text().failed)),
    );
    worker.addEventListener("message", ({ data }) => {
      if (typeof data === "number") return bar.setAttribute("value", String(data));
      worker?.terminate();
      finished.set(key, data);
      fill(element, sheet(chosen, data));
      announce(text().ready);
    });
    worker.postMessage(chosen.machine);
  }, signal);
  return element;
}

/**
 * @param {NamedTable} table
 * @param {StrategyView} card
 */
function sheet({ name, machine }, { lines, high, return_rate, perfect_rate }) {
  const wildCounts = [...new Set(lines.map((line) => line.name.wilds))];
  const parts = wildCounts.map((wilds) => {
    const own = lines.filter((line) => line.name.wilds === wilds);
    const items = own.map((line, index) => item(line, own.slice(0, index), high.length > 0));
    return html(
      "div",
      {},
      wildCounts.length > 1 && html("h3", {}, text().withWilds(wilds)),
      html("ol", {}, ...items),
    );
  });
  const notes = [
    text().howToRead,
    high.length > 0 && text().highCards(high.toReversed().map(rankLetter).join(" ")),
    lines.some(({ draws }) => draws.some(([ways]) => ways !== null)) &&
      text().aboutWays(wildIn(machine.game).startsWith("deuces")),
    lines.some((line) => line.name.kind === "trips-and-kicker") && text().aboutKickers,
  ];
  return section(
    name || trainerText().games[machine.game],
    html(
      "div",
      { class: "headline" },
      figures(
        [text().cardReturn, percent(return_rate, 4)],
        [text().perfectReturn, percent(perfect_rate, 4)],
      ),
      button("outline", () => print(), text().print),
    ),
    html("small", {}, text().pays(machine.pays.map((pay) => number(pay)).join(" / "))),
    html("p", { class: "notes" }, notes.filter(Boolean).join(" ")),
    html("div", { class: "lines" }, ...parts),
  );
}

/**
 * @param {LineView} line
 * @param {LineView[]} earlier
 * @param {boolean} hasHighCards
 */
function item(line, earlier, hasHighCards) {
  const { name, ranks, draws, cards } = line;
  // The section's heading already says how many wild cards are kept.
  const title = name.row ? rowName(name.row) : holdTitle({ ...name, wilds: 0 });
  const repeated = earlier.some((other) => JSON.stringify(other.name) === JSON.stringify(name));
  const rankSets = ranks.map((set) => set.map(rankLetter).join("-")).join(", ");
  const detail = rankSets || describeDraws(draws, hasHighCards) || (repeated && text().anyOther);
  const words = html(
    "span",
    {},
    title,
    name.row && html("small", {}, text().allFive),
    detail && html("small", {}, detail),
  );
  return html("li", {}, words, heldCards(cards, line));
}

/**
 * "2 ways with 1 or 2 high; 3 ways with 0 high"
 * @param {LineView["draws"]} draws
 * @param {boolean} hasHighCards
 */
function describeDraws(draws, hasHighCards) {
  const groups = [...new Set(draws.map(([ways]) => ways))].map((ways) => {
    const highs = draws.filter(([other]) => other === ways).map(([, high]) => high);
    return text().draw(ways, hasHighCards ? highs : []);
  });
  return groups.join(text().or);
}
