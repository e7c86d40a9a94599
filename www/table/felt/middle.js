// The middle of the table: the pot while a hand is played, and then who won.

import { explained } from "../../cards/explained.js";
import { outOfTabOrder } from "../../cards/term.js";
import { fill, html, svg } from "../../ui/dom.js";
import { number } from "../../ui/i18n.js";
import { text } from "../text.js";
import { pile } from "./chips.js";
import { face } from "./faces.js";

/** @import { TableView } from "../../../pkg/draw_poker.js" */
/** @import { Player } from "./seat.js" */

/** @typedef {(number | null)[] | null} Standings The places, by seat. */

const CUP =
  "M7 2h10v2h4v3a5 5 0 0 1-4.6 5A5 5 0 0 1 13 14.9V18h3v3H8v-3h3v-3.1A5 5 0 0 1 7.6 12 5 5 0 0 1 3 7V4h4ZM5 6v1a3 3 0 0 0 2 2.8V6Zm12 0v3.8A3 3 0 0 0 19 7V6Z";

/**
 * Names and chips, in two columns that can be added up.
 * @param {[string | Node, number][]} rows
 */
function tally(rows) {
  const cells = rows.flatMap(([name, chips]) => [
    html("span", {}, name),
    html("b", {}, number(chips)),
  ]);
  return html("span", { class: "pot-parts" }, ...cells);
}

/**
 * Each pot, and the bets that are not yet in one.
 * @param {TableView} table
 */
function partsOfPot({ pots, seats }) {
  /** @type {[string, number][]} */
  const parts = pots.map(({ amount }, index) => [text().potName(index, pots.length), amount]);
  const bets = seats.reduce((sum, { bet }) => sum + bet, 0);
  if (bets > 0) parts.push([text().bets, bets]);
  return parts;
}

/** @param {TableView} table */
function streetOf({ phase, draws, draws_left }) {
  const { streets } = text();
  if (phase === "first-round") return streets.first;
  if (phase === "draw")
    return draws > 1 ? streets.drawOf(draws + 1 - draws_left, draws) : streets.draw;
  return draws_left > 0 ? streets.next(draws_left) : streets.last;
}

export class Middle {
  #players;
  #viewer;
  #words = html("div");
  /** Where the chips of finished rounds lie. */
  chips = html("div", { class: "heap" });
  element = html("div", { class: "middle" }, this.chips, this.#words);

  /**
   * @param {Player[]} players
   * @param {number | undefined} viewer
   */
  constructor(players, viewer) {
    this.#players = players;
    this.#viewer = viewer;
  }

  /**
   * @param {TableView} table
   * @param {Standings} [standings]
   */
  show(table, standings) {
    const { phase, pot, pots } = table;
    if (phase === "done") {
      const place = this.#viewer === undefined ? undefined : standings?.[this.#viewer];
      fill(this.chips);
      fill(this.#words, place ? this.#finish(place) : this.#verdict(table));
      return;
    }
    fill(this.chips, ...pots.map(({ amount }) => pile(amount)));
    fill(
      this.#words,
      html(
        "p",
        { class: "pot" },
        ...outOfTabOrder(...explained(text().pot)),
        " ",
        html("strong", {}, number(pot)),
      ),
      html("p", { class: "street" }, pots.length > 1 ? tally(partsOfPot(table)) : streetOf(table)),
    );
  }

  /** @param {TableView} table */
  #verdict({ pots, seats }) {
    const winners = [...new Set(pots.flatMap((pot) => pot.winners.map(([seat]) => seat)))];
    const hasWon = winners.some((seat) => seat === this.#viewer);
    const banner = html("p", { class: hasWon ? "banner triumph" : "banner" });
    /** @param {number} seat */
    const name = (seat) => (seat === this.#viewer ? text().names.you : this.#players[seat].name);
    if (winners.length > 1) {
      /** @param {number} seat */
      const winner = (seat) =>
        html(
          "span",
          { class: "winner" },
          face(this.#players[seat].face),
          html("bdi", {}, name(seat)),
        );
      const shares = tally(winners.map((seat) => [winner(seat), seats[seat].won]));
      return fill(banner, pots.length === 1 && text().split, shares);
    }
    if (!hasWon) return fill(banner, text().theyWin(name(winners[0])));
    const { won } = seats[winners[0]];
    return fill(banner, text().youWin, won > 0 && html("span", { class: "figure" }, number(won)));
  }

  /** @param {number} place */
  #finish(place) {
    const cup = svg(
      "svg",
      { viewBox: "0 0 24 24", "aria-hidden": "true" },
      svg("path", { d: CUP }),
    );
    return html(
      "p",
      { class: place === 1 ? "banner finish triumph" : "banner finish" },
      place === 1 && cup,
      place === 1 ? text().champion : text().youFinished,
      html("span", { class: "figure" }, text().place(place)),
    );
  }
}
