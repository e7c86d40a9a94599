// What is being played: the stakes in a line, and the rules in a dialog.

import { explained } from "../cards/explained.js";
import { names } from "../cards/names.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { ladder } from "./games/ladder.js";
import { text as games } from "./games/text.js";
import { hasManyGames, nameOfGame } from "./kind-choices.js";
import { text } from "./text.js";

/** @import { Kind, TableView } from "../../pkg/draw_poker.js" */

/** @type {(table: TableView, entrants: number) => HTMLElement[]} */
export function describeStakes(table, entrants) {
  const { hand, small_blind, big_blind, has_blinds } = table;
  const { hands_until_rise, next_small_blind, next_big_blind } = table;
  const ante = Math.max(...table.seats.map((seat) => seat.ante));
  const forced = has_blinds ? text().blinds(small_blind, big_blind, ante) : text().ante(ante);
  const parts =
    hands_until_rise && next_small_blind && next_big_blind
      ? [
          forced,
          text().rise(next_small_blind, next_big_blind, hands_until_rise),
          text().left(table.seats_left, entrants),
        ]
      : [text().handNumber(hand), forced];
  return parts.map((part) => html("span", {}, ...explained(part)));
}

/**
 * @param {import("./kind-choices.js").Game} kind
 * @param {Pick<Kind, "variant" | "limit">} game The one being played, of those in the kind.
 * @param {string[]} particular Lines that hold only at this table.
 */
export function openRules(kind, { variant = "five-card-draw", limit }, particular) {
  const { rules } = text();
  const hasBlinds = variant !== "jacks-to-open";
  const lines = [
    hasManyGames(kind) && games().about[nameOfGame(kind)],
    hasBlinds && rules.blinds,
    (kind.antes || !hasBlinds) && rules.antes,
    rules.betting,
    rules[limit],
    games().draws[variant],
    rules.showdown,
    ...particular,
  ];
  const hasHighAce = variant === "five-card-draw" || variant === "jacks-to-open";
  openDialog(
    text().howToPlay,
    html("h3", {}, games().names[variant]),
    html("p", {}, ...explained(games().rules[variant])),
    ...ladder(variant),
    hasHighAce && html("small", {}, names().aceRule.standard),
    html("h3", {}, games().course),
    html(
      "ol",
      { class: "table-rules" },
      ...lines.map((line) => Boolean(line) && html("li", {}, ...explained(String(line)))),
    ),
  ).classList.add("rules-dialog");
}

/** @type {(kind: Kind, game: Pick<Kind, "variant" | "limit">) => void} */
export function openTableRules(kind, game) {
  const { rules } = text();
  openRules(kind, game, [rules.habits, kind.tournament ? rules.tournament : rules.cash]);
}
