// The middle of the table: the pot while a hand is played, and then who won.

import { fill, html, svg } from "../../ui/dom.js";
import { number } from "../../ui/i18n.js";
import { text } from "../text.js";
import { pile } from "./chips.js";

/** @import { TableView } from "../../../pkg/draw_poker.js" */
/** @import { Player } from "./seat.js" */

/** @typedef {(number | null)[] | null} Standings The places, by seat. */

const CUP =
  "M7 2h10v2h4v3a5 5 0 0 1-4.6 5A5 5 0 0 1 13 14.9V18h3v3H8v-3h3v-3.1A5 5 0 0 1 7.6 12 5 5 0 0 1 3 7V4h4ZM5 6v1a3 3 0 0 0 2 2.8V6Zm12 0v3.8A3 3 0 0 0 19 7V6Z";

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
    const shares = pots.map(({ amount }, index) =>
      html("span", {}, `${text().potName(index)} ${number(amount)}`),
    );
    fill(this.chips, ...pots.map(({ amount }) => pile(amount)));
    fill(
      this.#words,
      html("p", { class: "pot" }, text().pot, " ", html("strong", {}, number(pot))),
      pots.length > 1
        ? html("p", { class: "street" }, ...shares)
        : html("p", { class: "street" }, text().streets[phase]),
    );
  }

  /** @param {TableView} table */
  #verdict(table) {
    const { winners } = table.pots[0];
    const [[first]] = winners;
    const own = this.#viewer === undefined ? 0 : table.seats[this.#viewer].won;
    if (own === 0) {
      const words = winners.length > 1 ? text().split : text().theyWin(this.#players[first].name);
      return html("p", { class: "banner" }, words);
    }
    const tookMain = winners.some(([seat]) => seat === this.#viewer);
    const mainWords = winners.length > 1 ? text().split : text().youWin;
    const words = tookMain ? mainWords : text().youWinSide;
    return html(
      "p",
      { class: "banner triumph" },
      words,
      html("span", { class: "figure" }, number(own)),
    );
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
