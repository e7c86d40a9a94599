// All 32 holds of five cards that the player picks or types.

import { miniCard } from "../cards/face.js";
import { cardName } from "../cards/names.js";
import { heldCards, holdList } from "../odds/holds.js";
import { holdTitle } from "../odds/text.js";
import { field, VERBATIM } from "../shell/field.js";
import { announce } from "../shell/notices.js";
import { button } from "../ui/controls.js";
import { section } from "../ui/data.js";
import { fill, html } from "../ui/dom.js";
import { store, tools } from "./store.js";
import { text } from "./text.js";

/** @import { HoldsView } from "../../pkg/draw_poker.js" */

let typed = "";

/** @param {AbortSignal} signal */
export function analyse(signal) {
  const input = html("textarea", { ...VERBATIM, rows: 1, placeholder: "Ac Qd 10d 3s 5d" }, typed);
  const cards = field({ label: text().typeCards }, input);
  const picker = html("div", { class: "picker", role: "group", "aria-label": text().pickCards });
  const result = html("div", { class: "stack" });
  const best = html("p", { class: "best-hold" });
  /** @type {string[]} */
  let picked = [];

  /** @param {HoldsView} [holds] */
  const answer = (holds) => {
    const caption = html("small", {}, holds ? text().valuesFor(store.view.bet) : text().needFive);
    fill(result, caption, holds && holdList(holds, { markChosen: false }));
    fill(best, ...(holds ? bestOf(holds) : []));
    if (holds) announce(best.textContent ?? "");
  };
  const update = () => {
    typed = input.value;
    picked = [];
    answer();
    cards.submit((cardText) => {
      const { chosen, bet } = store.view;
      picked = tools.read_cards(cardText);
      if (picked.length >= 5) answer(tools.holds(chosen.machine, bet, cardText));
    });
    for (const card of picker.querySelectorAll("button")) {
      card.setAttribute("aria-pressed", String(picked.includes(card.value)));
    }
  };

  /** @param {string} code */
  const pick = (code) => {
    // A sixth card takes the place of the fifth.
    const others = picked.filter((other) => other !== code);
    input.value = (picked.includes(code) ? others : [...others.slice(0, 4), code]).join(" ");
    update();
  };

  const clear = () => {
    input.value = "";
    update();
  };
  const entry = html(
    "div",
    { class: "launch" },
    cards.element,
    button("outline", clear, text().clear),
  );

  let pause = 0;
  input.addEventListener("input", () => {
    // Half a card is no mistake yet, so wait for a pause in the typing.
    clearTimeout(pause);
    pause = window.setTimeout(update, 400);
  });
  store.subscribe(({ chosen }) => {
    const buttons = tools.deck(chosen.machine).map((code) => {
      const attributes = { type: "button", value: code, "aria-label": cardName(code) };
      return html("button", { ...attributes, onclick: () => pick(code) }, miniCard(code));
    });
    fill(picker, ...buttons);
    update();
  }, signal);

  return html(
    "div",
    { class: "columns analyse" },
    section(text().pickCards, entry, picker, best),
    section(text().allHolds, result),
  );
}

/** @param {HoldsView} view */
function bestOf({ cards, holds: [first] }) {
  return [heldCards(cards, first), `${text().best}: ${holdTitle(first.name)}`];
}
