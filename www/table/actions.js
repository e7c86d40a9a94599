// The player's buttons: only what is legal, each always in the same place.

import { button, mainButton } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { isCallAllIn } from "./commentary.js";
import { sizer } from "./sizer.js";
import { text } from "./text.js";

/** @import { TableScreenView, TableView } from "../../pkg/draw_poker.js" */

/** @typedef {"fold" | "check" | "call" | "draw" | "next_hand" | "top_up"} Press */
/** @typedef {Press | { raise_to: number } | { raise_to_typed: string } | "skip" | "review"} Intent */
/** @typedef {[label: string, intent: Intent | (() => unknown)] | false} Offer */

/**
 * @typedef {object} Turn
 * @property {TableView} table
 * @property {number} seat Whose buttons they are.
 * @property {boolean} [behind] More has happened than has been shown, so all there is to do is skip.
 * @property {number} [marked] How many cards are marked for the draw.
 * @property {TableScreenView["sizes"]} [sizes]
 * @property {number} [topUp] The chips that topping up would buy.
 * @property {boolean} [finished] The tournament is over.
 * @property {Offer[]} [instead] What to offer, if not what the table does.
 */

/**
 * What the left, the main and the right button do.
 * @param {Turn} turn
 * @param {number | undefined} total What a bet or raise would come to, if that is clear.
 * @returns {Offer[]}
 */
function offers({ table, seat, behind, marked = 0, topUp = 0, finished }, total) {
  const { legal, to_call, seats } = table;
  const { stack, bet } = seats[seat];
  const { buttons } = text();
  if (behind) return [false, [buttons.skip, "skip"], false];
  if (legal.includes("draw")) return [false, [buttons.draw(marked), "draw"], false];
  if (legal.includes("next-hand")) {
    return [
      [buttons.review, "review"],
      [finished ? buttons.newTournament : buttons.nextHand, "next_hand"],
      topUp > 0 && stack > 0 && [buttons.topUp(topUp), "top_up"],
    ];
  }
  const call = isCallAllIn(table) ? buttons.callAllIn(to_call) : buttons.call(to_call);
  const type = legal.includes("bet") ? "bet" : "raise";
  const raise = total && buttons[total === stack + bet ? "allIn" : type](total);
  return [
    legal.includes("fold") && [buttons.fold, "fold"],
    legal.includes("call") ? [call, "call"] : legal.includes("check") && [buttons.check, "check"],
    legal.includes(type) && [raise || buttons.unsized[type], { raise_to: table.raise_to }],
  ];
}

/** @param {(intent: Intent) => unknown} onIntent Throws if the engine refuses a typed amount. */
export function actionBar(onIntent) {
  /** @type {Turn} */
  let turn;
  /** @type {Offer[]} */
  let open = [];

  /** @param {number} place */
  const press = (place) => {
    const offer = open[place];
    if (!offer) return;
    const isSized = buttons[place] === right && !size.element.hidden;
    if (isSized && !size.submit((typed) => onIntent({ raise_to_typed: typed }))) return;
    // The side buttons come and go, so the keyboard goes back to the one that stays.
    main.focus({ preventScroll: true });
    const [, intent] = offer;
    if (typeof intent === "function") intent();
    else if (!isSized) onIntent(intent);
  };
  const main = mainButton(() => press(1));
  const right = html("button", { type: "submit", class: "button outline" });
  const buttons = [button("outline", () => press(0)), main, right];

  const label = () => {
    open = turn.instead ?? offers(turn, size.element.hidden ? turn.table.raise_to : size.amount());
    for (const [place, element] of buttons.entries()) {
      const offer = open[place];
      element.hidden = !offer;
      element.textContent = offer ? offer[0] : "";
    }
    main.classList.toggle("solid", !turn.behind);
    main.classList.toggle("outline", Boolean(turn.behind));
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
      const { table, behind, instead, sizes = [] } = turn;
      size.element.hidden = Boolean(behind || instead) || table.raise_to === table.raise_max;
      if (!size.element.hidden) size.show(table, sizes);
      label();
    },
  };
}
