// The player's rating in each game, with its chart and the characters' own beside it.

import { explained } from "../../cards/explained.js";
import { text as shell } from "../../shell/text.js";
import { ratings } from "../../table/coach/rating.js";
import { text as coachText } from "../../table/coach/text.js";
import { text as games } from "../../table/games/text.js";
import { namedFace, playerCalled } from "../../table/players.js";
import { text as tableText } from "../../table/text.js";
import { lineChart } from "../../ui/chart.js";
import { select } from "../../ui/controls.js";
import { section, table } from "../../ui/data.js";
import { fill, html } from "../../ui/dom.js";
import { number } from "../../ui/i18n.js";
import { linkButton, pageHead } from "../parts.js";
import { text } from "../text.js";

/** @import { GameRating, Leak } from "../../../pkg/draw_poker.js" */

/** @param {import("../../shell/router.js").Visit} visit */
export function mount({ signal }) {
  const all = () => ratings().view.games;
  const mostPlayed = all().reduce((most, game) => (game.hands > most.hands ? game : most));
  const options = all().map(({ variant }) => ({ value: variant, label: games().names[variant] }));
  const choice = select(options, mostPlayed.variant);
  choice.ariaLabel = text().puzzles.game;
  const [own, others] = [html("div", { class: "stack" }), html("div", { class: "field-list" })];
  const show = () => {
    const game = all()[choice.selectedIndex];
    const { weakness } = ratings().view;
    fill(own, standing(game), weakness && habit(weakness));
    fill(others, field(game));
  };
  choice.addEventListener("change", show);
  ratings().subscribe(show, signal);
  return html(
    "div",
    { class: "columns learn" },
    pageHead(shell().screens.rating, choice),
    own,
    others,
  );
}

/** @param {GameRating} game */
function standing({ variant, rating, hands, hands_needed, chart }) {
  const words = text().rating;
  const summary = rating ? words.range(rating.low, rating.high, hands) : words.needed(hands_needed);
  const axes = { summary, end: hands, endLabel: tableText().hands(hands), from: rating?.low };
  return section(
    games().names[variant],
    rating && html("p", { class: "big-figure" }, number(rating.points)),
    html("p", {}, summary),
    chart.length > 1 && lineChart(axes, [{ name: shell().screens.rating, points: chart }]),
    linkButton("solid main-button", "table", words.play),
    html("small", {}, ...explained(`${words.about} ${words.counts}`)),
  );
}

/** @param {Leak} leak */
function habit(leak) {
  const [name, cure] = coachText().leaks[leak];
  return section(
    text().rating.weakness,
    html("p", {}, html("strong", {}, name), " ", ...explained(cure)),
    html("div", { class: "row" }, linkButton("outline", "puzzles", text().rating.practise)),
  );
}

/** @param {GameRating} game */
function field({ field }) {
  const rows = field.map(([name, points]) => {
    const player =
      name === "solver" ? { name: text().rating.experts, face: name } : playerCalled(name);
    return [namedFace(player), number(points)];
  });
  const list = table(["", shell().records.rating], rows);
  const own = list.tBodies[0].rows[field.findIndex(([name]) => name === "you")];
  if (own) own.ariaCurrent = "true";
  return section(text().rating.field, list);
}
