// The player's buttons: only what is legal, each always in the same place.

import { button, mainButton } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { openReview } from "./review.js";
import { store } from "./store.js";
import { text } from "./text.js";

/** @import { TableActionType, TableView } from "../../pkg/draw_poker.js" */

/** @type {TableActionType[][]} */
const PLACES = [["fold"], ["check", "call", "draw", "next-hand"], ["bet", "raise"]];

/** @param {() => boolean} skip Tells whether there was anything to skip. */
export function actionBar(skip) {
  /** @type {(TableActionType | undefined)[]} */
  let open = [];
  /** @type {HTMLButtonElement[]} */
  const buttons = PLACES.map((_, place) =>
    mainButton(() => {
      const type = open[place];
      const skipped = buttons[place] === main && skip();
      if (type && !skipped) store.act(type === "next-hand" ? "next_hand" : type);
      // The side buttons come and go, so the keyboard goes back to the one that stays.
      main.focus({ preventScroll: true });
    }),
  );
  const [fold, main, raise] = buttons;
  for (const side of [fold, raise]) side.className = "button outline";
  const review = button("quiet", openReview, html("u", {}, text().reviewThis));

  return {
    element: html("div", { class: "actions" }, ...buttons, review),
    main,
    /** @type {(table: TableView, isLatest: boolean, marked: number) => void} */
    show({ legal, to_call, raise_to, seats: [own] }, isLatest, marked) {
      open = PLACES.map((types) => types.find((type) => isLatest && legal.includes(type)));
      const amounts = [0, legal.includes("draw") ? marked : to_call, raise_to];
      const allIn = [false, to_call > 0 && to_call === own.stack, raise_to === own.stack + own.bet];
      for (const [place, element] of buttons.entries()) {
        const type = open[place];
        element.hidden = !type && element !== main;
        element.textContent = type
          ? text().buttons[type](amounts[place]) + (allIn[place] ? text().allInSuffix : "")
          : text().skip;
      }
      review.hidden = open[1] !== "next-hand";
      main.classList.toggle("solid", isLatest);
      main.classList.toggle("outline", !isLatest);
    },
  };
}
