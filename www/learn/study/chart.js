// The opening chart of a game, on one sheet.

import { explained } from "../../cards/explained.js";
import { dashed } from "../../cards/names.js";
import { engine } from "../../full-engine.js";
import { failure, thinking } from "../../table/coach/advice.js";
import { ask, withStrategy } from "../../table/coach/ask.js";
import { text as games } from "../../table/games/text.js";
import { text as tableText } from "../../table/text.js";
import { button } from "../../ui/controls.js";
import { fill, html } from "../../ui/dom.js";
import { number } from "../../ui/i18n.js";
import { gameChoice } from "./game-choice.js";
import { seatNames } from "./seats.js";
import { store } from "./store.js";
import { text } from "./text.js";

/** @import { ChartRow, OpeningChart } from "../../../pkg/draw_poker.js" */

const SEATS = 6;
/** A move that is made this often in 100 needs no figure. */
const USUAL = 85;

export function chartPage() {
  const sheet = html("div", { class: "sheet stack" });
  let latest = {};
  const show = async () => {
    const game = choice.chosen();
    const { variant, limit } = game;
    latest = game;
    fill(sheet, thinking());
    const chart = await withStrategy(engine.InternalStudy.strategy(variant, limit), () =>
      ask("chart", variant, limit),
    );
    if (latest !== game) return;
    const title = `${games().names[variant]} · ${tableText().limits[limit]}`;
    fill(sheet, ...(chart ? sheetOf(chart, title, variant !== "jacks-to-open") : [failure()]));
  };
  const choice = gameChoice(store.view.setting, show);
  show();
  const tools = html(
    "div",
    { class: "chart-tools" },
    choice.game,
    choice.limit,
    button("solid", () => print(), text().chart.print),
  );
  return html("div", { class: "chart-page stack" }, tools, sheet);
}

/** @type {(chart: OpeningChart, title: string, hasBlinds: boolean) => (HTMLElement | false)[]} */
function sheetOf({ big_blinds, opening, facing, rows }, title, hasBlinds) {
  const words = text().chart;
  const names = (/** @type {number} */ seat) => seatNames(seat, SEATS, hasBlinds);
  const head = html(
    "thead",
    {},
    html(
      "tr",
      {},
      html("th", { scope: "col", rowspan: 2 }, words.hand),
      html("th", { scope: "colgroup", colspan: opening.length }, words.opening),
      html("th", { scope: "colgroup", colspan: facing.length }, words.facing),
      html("th", { scope: "col", rowspan: 2 }, words.draw),
    ),
    html(
      "tr",
      {},
      ...[...opening, ...facing].map((seat) => html("th", { scope: "col" }, names(seat)[1])),
    ),
  );
  const body = html("tbody", {}, ...rows.map((row) => line(row, opening.length)));
  const seats = [...new Set([...opening, ...facing])].map((seat) =>
    names(seat).toReversed().join(" "),
  );
  const isLow = rows.some(({ family }) => family === "rest");
  return [
    html("h2", {}, title),
    html(
      "div",
      { class: "chart-frame", tabindex: 0, role: "group", "aria-label": title },
      html("table", {}, head, body),
    ),
    key(words.key),
    key(seats),
    html("small", {}, ...explained(words.about(big_blinds)), isLow && ` ${words.lowKey}`),
  ];
}

/** @param {string[]} entries */
const key = (entries) =>
  html(
    "small",
    { class: "chart-key" },
    ...entries.map((one) => html("span", {}, ...explained(one))),
  );

/** Such as "9 to 7", or for pairs "9-9 to 7-7". @type {(family: string, ranks: number[] | null) => string} */
function spanOf(family, ranks) {
  const times = { pair: 2, trips: 3 }[family] ?? 1;
  return [...new Set(ranks)].map((rank) => dashed(Array(times).fill(rank))).join(text().chart.to);
}

/** @type {(row: ChartRow, openings: number) => HTMLElement} */
function line({ family, is_natural, ranks, moves, draw }, openings) {
  const words = text().chart;
  const name = words.families[family](spanOf(family, ranks)) + (is_natural ? "" : words.withDeuce);
  const cells = moves.map(([move, share], place) =>
    html(
      "td",
      { "data-move": move, class: place === openings && "divide" },
      words.letters[/** @type {keyof typeof words.letters} */ (move)],
      Math.round(share * 100) < USUAL && html("small", {}, number(Math.round(share * 100))),
    ),
  );
  const isPlayed = moves.some(([move]) => move !== "fold" && move !== "check");
  const drawn = html(
    "td",
    { class: "divide" },
    isPlayed ? (draw === 0 ? words.pat : number(draw)) : "–",
  );
  return html("tr", {}, html("th", { scope: "row" }, name), ...cells, drawn);
}
