// The oval table. It shows whatever frame it is given, and knows nothing of where frames come from.

import { HandOfCards } from "../../cards/hand.js";
import { rankLine } from "../../cards/rank-line.js";
import { fill, html, prefersStillness } from "../../ui/dom.js";
import { handName, termFor } from "../games/hands.js";
import { text } from "../text.js";
import { Middle } from "./middle.js";
import { momentsBetween } from "./moments.js";
import { animate, celebrate, travel } from "./motion.js";
import { tellingCards } from "./outcome.js";
import { Seat } from "./seat.js";

/** @import { TableView } from "../../../pkg/draw_poker.js" */
/** @import { Standings } from "./middle.js" */
/** @import { Moment } from "./moments.js" */
/** @import { Player } from "./seat.js" */

/**
 * @typedef {object} Seating
 * @property {Player[]} players By seat. One with no name is an empty seat, and takes no room.
 * @property {number} [viewer] The seat with large cards. A watcher has none.
 * @property {number} [bottom] The seat drawn at the bottom, if not the viewer's.
 * @property {(position: number) => unknown} [onToggle] One of the viewer's cards was pressed.
 * @property {(seat: number) => unknown} [onSeat] Makes the seats pressable.
 * @property {(moment: Moment) => unknown} [onMoment] Hears of all that happens, motion or none.
 */

/**
 * @typedef {object} Extras What a frame does not hold.
 * @property {number[]} [marked] Given while the viewer may mark cards for the draw.
 * @property {string[]} [drawn] The viewer's cards that came in the draw.
 * @property {Standings} [standings] Given once a tournament is over for the viewer.
 * @property {string[]} [absences] By seat: why its player is not playing, if they are not.
 */

/** A first name of this many letters leaves no room on a plate for another. */
const LONG_FIRST_NAME = 6;

/** @type {Record<number, string[]>} Clockwise from the bottom, by the number of seats. */
const PLACES = {
  2: ["bottom", "top"],
  3: ["bottom", "upper-left", "upper-right"],
  4: ["bottom", "left", "top", "right"],
  5: ["bottom", "lower-left", "upper-left", "upper-right", "lower-right"],
  6: ["bottom", "lower-left", "upper-left", "top", "upper-right", "lower-right"],
  7: ["bottom", "lower-left", "left", "upper-left", "upper-right", "right", "lower-right"],
  8: ["bottom", "lower-left", "left", "upper-left", "top", "upper-right", "right", "lower-right"],
};

/**
 * A plate shows only the start of a long name, so two who share a first name go by the rest.
 * @type {(player: Player, players: Player[]) => string}
 */
function labelOf({ name }, players) {
  const [first, ...rest] = name.split(" ");
  const namesakes = players.filter((other) => other.name.split(" ")[0] === first);
  const [initial] = first;
  const isCutShort = first.length >= LONG_FIRST_NAME && rest.length > 0;
  return isCutShort && namesakes.length > 1 ? `${initial}. ${rest.join(" ")}` : name;
}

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
    const taken = [...players.keys()].filter((seat) => players[seat].name);
    const first = taken.indexOf(seating.bottom ?? viewer ?? taken[0]);
    const clockwise = [...taken.slice(first), ...taken.slice(0, first)];
    this.#seating = seating;
    this.#hand = new HandOfCards((position) => onToggle?.(position));
    this.#middle = new Middle(players, viewer);
    this.#seats = players.map((player, seat) => {
      const place = PLACES[taken.length][clockwise.indexOf(seat)];
      const hand = seat === viewer ? this.#hand : undefined;
      const [label, onPress] = [labelOf(player, players), onSeat && (() => onSeat(seat))];
      return new Seat(seat, player, { place, label, hand, onPress });
    });

    const [bottom, ...others] = clockwise.map((seat) => this.#seats[seat].element);
    const own = viewer === undefined ? [] : [this.#hand.element, this.#rank.element];
    const room = html(
      "div",
      { class: "room" },
      html("div", { class: "cloth" }),
      html("div", { class: "ring" }, ...others, this.#middle.element, this.#air),
      html("div", { class: own.length > 0 ? "near own" : "near" }, bottom, ...own),
    );
    this.element = html("div", { class: taken.length > 6 ? "felt crowded" : "felt" }, room);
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
      const place = extras.standings?.[index] ?? table.seats[index].place;
      seat.show(table, place, extras.absences?.[index]);
    }
    this.#middle.show(table, extras.standings);
    this.showHand(table, extras);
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

  /** @type {(seat: number, badge: Element) => void} */
  pin(seat, badge) {
    this.#seats[seat].plate.after(badge);
  }

  /**
   * The viewer's cards alone, which is all that a mark changes.
   * @type {(table: TableView, extras: Extras) => void}
   */
  showHand(table, { marked, drawn = [] }) {
    const { viewer } = this.#seating;
    if (viewer === undefined) return;
    const { cards, wild, rank, folded, won } = table.seats[viewer];
    const over = table.phase === "done" || folded;
    const telling = tellingCards(table, viewer);
    const views = cards?.map((code, position) => ({
      code,
      marked: marked?.includes(position) ?? false,
      drawn: !over && drawn.includes(code),
      scoring: telling.includes(code),
      wild: wild.includes(code),
      spare: table.ranking === "badugi" && !rank?.scoring.includes(code),
    }));
    this.#hand.show(views ?? null, marked ? "select" : over ? "done" : "waiting");
    this.#rank.show(
      rank ? handName(table.ranking, rank) : ["", ""],
      won > 0,
      rank ? termFor(table.ranking, rank) : undefined,
    );
  }
}
