// One seat: who is in it, their chips and cards, and what they last did.

import { explained } from "../../cards/explained.js";
import { cardFace, miniCards } from "../../cards/face.js";
import { outOfTabOrder } from "../../cards/term.js";
import { fill, html } from "../../ui/dom.js";
import { number, signed } from "../../ui/i18n.js";
import { hasPosted } from "../commentary.js";
import { handName } from "../games/hands.js";
import { text } from "../text.js";
import { countedPile } from "./chips.js";
import { face } from "./faces.js";
import { isShowdown, tellingCards } from "./outcome.js";

/** @import { TableView } from "../../../pkg/draw_poker.js" */
/** @import { HandOfCards } from "../../cards/hand.js" */

/** @typedef {{ name: string, face: string }} Player */

export class Seat {
  #index;
  #hand;
  #stack = html("span", { class: "stack-size" });
  #held = html("div", { class: "holding" });
  #drew = html("span", { class: "drew" });
  #medal = html("span", { class: "medal" });
  /** What `#held` was drawn from, so that cards in motion are not drawn afresh. */
  #holding = "";
  note = html("p", { class: "note" });
  bet = html("p", { class: "wager" });
  buttonSpot = html("span", { class: "button-spot" });

  /**
   * @param {number} index
   * @param {Player} player
   * @param {{ place: string, label: string, hand?: HandOfCards, onPress?: () => unknown }} how
   *   The viewer's seat has a `hand` of large cards in place of small ones.
   */
  constructor(index, player, { place, label, hand, onPress }) {
    this.#index = index;
    this.#hand = hand;
    const name = html("strong", {}, label);
    const parts = [face(player.face), html("span", { class: "who" }, name, " ", this.#stack)];
    const pressable = { type: "button", "aria-haspopup": "dialog", onclick: onPress };
    this.plate = onPress
      ? html("button", { class: "plate", ...pressable }, ...parts)
      : html("div", { class: "plate" }, ...parts);
    this.element = html(
      "div",
      { class: "seat", role: "group", "aria-label": player.name, "data-place": place },
      html("div", { class: "chair" }, this.plate, this.buttonSpot, this.#medal),
      !hand && this.#held,
      this.#drew,
      this.note,
      this.bet,
    );
  }

  cards = () => this.#hand?.buttons ?? [...this.#held.querySelectorAll(".card")];
  newCards = () => [...this.#held.querySelectorAll(".new")];
  shownCards = () => [...this.#held.querySelectorAll(".mini")];

  /**
   * @param {TableView} table
   * @param {number | null} place Where it finished in a tournament.
   * @param {string} [absence] Why its player is not playing.
   */
  show(table, place, absence) {
    const { stack, bet, folded, out, draws, cards, won } = table.seats[this.#index];
    const allIn = stack === 0 && !folded && table.phase !== "done";
    const states = { folded, out, "all-in": allIn, due: table.turn === this.#index, won: won > 0 };
    for (const [state, holds] of Object.entries(states))
      this.element.classList.toggle(state, holds);

    this.#stack.textContent = allIn ? text().allIn : out ? absence || text().out : number(stack);
    const drawShows = draws.length > 0 && !folded && (this.#hand || !cards);
    this.#drew.textContent = drawShows ? text().drew(draws) : "";
    this.#medal.textContent = place ? text().place(place) : "";
    const [kind, words] = absence && !out ? ["absent", absence] : this.#noteOn(table);
    this.note.dataset.kind = kind;
    if (words !== this.note.textContent) fill(this.note, ...outOfTabOrder(...explained(words)));
    const label = bet > 0 && html("span", { class: "visually-hidden" }, text().inFront);
    fill(this.bet, label, ...(won > 0 ? countedPile(won, signed(won)) : countedPile(bet)));
    this.#showCards(table);
  }

  /** @param {TableView} table */
  #noteOn(table) {
    const { seats, actions, blinds, button, phase } = table;
    const { rank, bought, folded, out, blind } = seats[this.#index];
    const last = actions.slice(table.before_deal).findLast(({ seat }) => seat === this.#index);
    if (phase === "done" && rank && !folded && !this.#hand)
      return ["rank", handName(table.ranking, rank)[0]];
    if (isShowdown(table) && !rank && !folded) return ["fold", text().mucked];
    if (last) return [last.type, last.type === "draw" ? "" : text().notes[last.type](last.amount)];
    if (bought > 0) return ["bought", text().boughtNote(bought)];
    if (!table.has_blinds) return ["blind", ""];
    if (hasPosted(table, this.#index)) return ["blind", text().postedNote(blind)];
    if (out) return ["blind", text().deadNames[[blinds[0], button].indexOf(this.#index)] ?? ""];
    return ["blind", text().blindNames[blinds.indexOf(this.#index)] ?? ""];
  }

  /** @param {TableView} table */
  #showCards(table) {
    const { cards, wild, folded, draws, drew } = table.seats[this.#index];
    const holding = JSON.stringify([table.hand, table.deals, cards, folded, draws]);
    if (holding === this.#holding) return;
    this.#holding = holding;
    const backs = [5, 4, 3, 2, 1].slice(-table.hand_size).map((fromRight) => {
      const back = cardFace(null);
      back.classList.toggle("new", fromRight <= (drew ?? 0));
      return back;
    });
    const telling = tellingCards(table, this.#index);
    const faces = cards && miniCards(cards, (code) => !telling.includes(code));
    for (const [position, card] of [...(faces?.children ?? [])].entries()) {
      card.classList.toggle("wild", wild.includes(cards?.[position] ?? ""));
    }
    fill(this.#held, faces ?? (!folded && html("span", { class: "backs" }, ...backs)));
  }
}
