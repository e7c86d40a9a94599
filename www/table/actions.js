// The player's buttons: only what is legal, each always in the same place.

import { engine } from "../full-engine.js";
import { button, mainButton } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { isCallAllIn } from "./commentary.js";
import { sizer } from "./sizer.js";
import { text } from "./text.js";

/** @import { TableAction, TableScreenView, TableView } from "../../pkg/draw_poker.js" */

/** @typedef {[label: string, deed: TableAction | (() => unknown), look?: "outline" | "ticked" | "unticked"] | false} Offer */

/**
 * @typedef {object} Turn
 * @property {TableView} table
 * @property {boolean} isDue
 * @property {number[]} [marked] The cards to be exchanged.
 * @property {TableScreenView["sizes"]} sizes
 * @property {Offer[]} offers The left, the main and the right button, unless the player is due.
 */

const nothing = () => {};

/**
 * @param {Turn} turn
 * @param {number | undefined} total What a bet or raise would come to, if that is clear.
 * @returns {Offer[]}
 */
function moves({ table, marked = [] }, total) {
  const { legal, to_call, seats, turn } = table;
  const { buttons } = text();
  if (legal.includes("draw")) {
    const cards = seats[turn ?? 0].cards?.join(" ") ?? "";
    if (!engine.InternalTable.may_discard(table.variant, cards, marked)) {
      return [false, [buttons.tooMany, nothing, "outline"]];
    }
    return [false, [buttons.draw(marked.length), { type: "draw", discard: marked }]];
  }
  /** @type {(label: string, type: TableAction["type"], to?: number) => Offer} */
  const ifLegal = (label, type, to) => legal.includes(type) && [label, { type, to }];
  const call = isCallAllIn(table) ? buttons.callAllIn(to_call) : buttons.call(to_call);
  const type = legal.includes("bet") ? "bet" : "raise";
  const isAllIn = turn !== null && total === seats[turn].stack + seats[turn].bet;
  const raise = total ? buttons[isAllIn ? "allIn" : type](total) : buttons.unsized[type];
  return [
    ifLegal(buttons.fold, "fold"),
    ifLegal(call, "call") || ifLegal(buttons.check, "check"),
    ifLegal(raise, type, total),
  ];
}

/** @param {(action: TableAction) => unknown} act */
export function actionBar(act) {
  /** @type {Turn} */
  let turn;
  /** @type {Offer[]} */
  let open = [];

  /** @param {number} place */
  const press = (place) => {
    const offer = open[place];
    const isSized = buttons[place] === right && !size.element.hidden;
    if (!offer || (isSized && !size.check())) return;
    // The side buttons come and go, so the keyboard goes back to the one that stays.
    main.focus({ preventScroll: true });
    const [, deed] = offer;
    if (typeof deed === "function") deed();
    else act(deed);
  };
  const main = mainButton(() => press(1));
  const right = html("button", { type: "submit", class: "button outline" });
  const buttons = [button("outline", () => press(0)), main, right];

  const label = () => {
    const total = size.element.hidden ? turn.table.raise_to : size.amount();
    open = turn.isDue ? moves(turn, total) : turn.offers;
    for (const [place, element] of buttons.entries()) {
      const offer = open[place];
      element.hidden = !offer;
      element.textContent = offer ? offer[0] : "";
      const look = offer ? offer[2] : undefined;
      element.ariaPressed = look?.endsWith("ticked") ? String(look === "ticked") : null;
    }
    const [, deed, look] = open[1] || [];
    // It keeps the keyboard, which a disabled button would lose.
    main.ariaDisabled = String(deed === nothing);
    main.classList.toggle("solid", !look);
    main.classList.toggle("outline", Boolean(look));
  };
  const size = sizer(label, () => right.focus({ preventScroll: true }));
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    press(2);
  };

  const row = html("div", { class: "actions" }, ...buttons);
  return {
    element: html("form", { class: "action-bar", onsubmit }, size.element, row),
    main,
    /** The words on the buttons. */
    offered: () => row.textContent,
    /** @param {Turn} next */
    show(next) {
      turn = next;
      const { table, isDue, sizes } = turn;
      size.element.hidden = !isDue || table.raise_to === table.raise_max;
      if (!size.element.hidden) size.show(table, sizes);
      label();
    },
  };
}
