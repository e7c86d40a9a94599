// The oval table. It shows whatever frame it is given, and knows nothing of where frames come from.

import { HandOfCards } from "../../cards/hand.js";
import { rankName } from "../../cards/names.js";
import { rankLine } from "../../cards/rank-line.js";
import { fill, html, prefersStillness } from "../../ui/dom.js";
import { text } from "../text.js";
import { Middle } from "./middle.js";
import { momentsBetween } from "./moments.js";
import { animate, celebrate, travel } from "./motion.js";
import { tellingCards } from "./outcome.js";
import { Seat } from "./seat.js";

/** @import { TableView } from "../../../pkg/draw_poker.js" */
/** @import { Moment } from "./moments.js" */
/** @import { Player } from "./seat.js" */

/**
 * @typedef {object} Seating
 * @property {Player[]} players By seat.
 * @property {number} [viewer] The seat drawn at the bottom, with large cards. A watcher has none.
 * @property {(position: number) => unknown} [onToggle] One of the viewer's cards was pressed.
 * @property {(seat: number) => unknown} [onSeat] Makes the seats pressable.
 * @property {(moment: Moment) => unknown} [onMoment] Hears of all that happens, motion or none.
 */

/**
 * @typedef {object} Extras What a frame does not hold.
 * @property {number[]} [marked] Given while the viewer may mark cards for the draw.
 * @property {string[]} [drawn] The viewer's cards that came in the draw.
 * @property {number[] | null} [standings] By seat, once a tournament is over.
 */

/** @type {Record<number, string[]>} Clockwise from the bottom, by the number of seats. */
const PLACES = {
  2: ["bottom", "top"],
  3: ["bottom", "upper-left", "upper-right"],
  4: ["bottom", "left", "top", "right"],
  5: ["bottom", "lower-left", "upper-left", "upper-right", "lower-right"],
  6: ["bottom", "lower-left", "upper-left", "top", "upper-right", "lower-right"],
};

export class Felt {
  #seating;
  #seats;
  #middle;
  #hand;
  #rank = rankLine();
  #air = html("div", { class: "air", "aria-hidden": "true" });
  #button = html("span", { class: "dealer", role: "img", "aria-label": text().dealer }, "D");
  /** @type {TableView | undefined} */
  #shown;

  /** @param {Seating} seating */
  constructor(seating) {
    const { players, viewer, onToggle, onSeat } = seating;
    const bottom = viewer ?? 0;
    const places = PLACES[players.length];
    this.#seating = seating;
    this.#hand = new HandOfCards((position) => onToggle?.(position));
    this.#middle = new Middle(players, viewer);
    this.#seats = players.map((player, seat) => {
      const place = places[(seat - bottom + players.length) % players.length];
      const hand = seat === viewer ? this.#hand : undefined;
      return new Seat(seat, player, { place, hand, onPress: onSeat && (() => onSeat(seat)) });
    });

    const elements = this.#seats.map(({ element }) => element);
    const others = [...elements.slice(bottom + 1), ...elements.slice(0, bottom)];
    const own = viewer === undefined ? [] : [this.#hand.element, this.#rank.element];
    const room = html(
      "div",
      { class: "room" },
      html("div", { class: "cloth" }),
      html("div", { class: "ring" }, ...others, this.#middle.element, this.#air),
      html("div", { class: own.length > 0 ? "near own" : "near" }, elements[bottom], ...own),
    );
    this.element = html("div", { class: "felt" }, room);
    this.cards = this.#hand.buttons;
  }

  /**
   * Shows a frame at once, and then animates from the one before.
   * @param {TableView} table
   * @param {Extras} [extras]
   */
  show(table, extras = {}) {
    const before = this.#shown;
    const { viewer, onMoment } = this.#seating;
    this.#shown = table;
    for (const [index, seat] of this.#seats.entries()) {
      seat.show(table, extras.standings?.[index] ?? table.seats[index].place);
    }
    this.#middle.show(table, extras.standings);
    if (viewer !== undefined) this.#showHand(table, viewer, extras);
    const spot = this.#seats[table.button].buttonSpot;
    if (!spot.contains(this.#button)) spot.append(this.#button);
    if (!before) return;

    const moments = momentsBetween(before, table);
    for (const moment of moments) onMoment?.(moment);
    if (prefersStillness()) return;
    if (moments[0]?.type === "deal") fill(this.#air);
    const [air, seats] = [this.#air, this.#seats];
    animate(moments, { air, seats, pot: this.#middle.chips, dealer: spot });
    if (before.button !== table.button) travel(this.#button, seats[before.button].buttonSpot);
    if (moments.some(({ type, seat }) => type === "win" && seat === viewer)) celebrate(air);
  }

  /** @type {(table: TableView, viewer: number, extras: Extras) => void} */
  #showHand(table, viewer, { marked, drawn = [] }) {
    const { cards, rank, folded, won } = table.seats[viewer];
    const over = table.phase === "done" || folded;
    const telling = tellingCards(table, viewer);
    const views = cards?.map((code, position) => ({
      code,
      marked: marked?.includes(position) ?? false,
      drawn: !over && drawn.includes(code),
      scoring: telling.includes(code),
    }));
    this.#hand.show(views ?? null, marked ? "select" : over ? "done" : "waiting");
    this.#rank.show(rank ? rankName(rank) : ["", ""], won > 0);
  }
}
