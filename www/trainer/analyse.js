// All 32 holds of five cards that the player picks or types.

import { miniCard } from "../cards/face.js";
import { cardName } from "../cards/names.js";
import { heldCards, holdList } from "../odds/holds.js";
import { holdTitle } from "../odds/text.js";
import { field, VERBATIM } from "../shell/field.js";
import { announce } from "../shell/notices.js";
import { section } from "../ui/data.js";
import { fill, html } from "../ui/dom.js";
import { store, tools } from "./store.js";
import { text } from "./text.js";

let typed = "";

/** @param {AbortSignal} signal */
export function analyse(signal) {
  const input = html("textarea", { ...VERBATIM, rows: 1, placeholder: "Ac Qd 10d 3s 5d" }, typed);
  const cards = field({ label: text().typeCards }, input);
  const picker = html("div", { class: "picker", role: "group", "aria-label": text().pickCards });
  const result = html("div", { class: "stack" }, html("p", { class: "muted" }, text().needFive));
  const best = html("p", { class: "best-hold" });
  /** @type {string[]} */
  let picked = [];

  /** Unreadable text leaves the last good answer in place. */
  const update = () => {
    typed = input.value;
    cards.submit((cardText) => {
      const { chosen, bet } = store.view;
      const read = tools.read_cards(cardText);
      const holds = read.length >= 5 && tools.holds(chosen.machine, bet, cardText);
      picked = read;
      const caption = html("small", {}, holds ? text().valuesFor(bet) : text().needFive);
      fill(result, caption, holds && holdList(holds, { markChosen: false }));
      fill(best, ...(holds ? bestOf(holds) : []));
      if (holds) announce(best.textContent ?? "");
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
    section(text().pickCards, cards.element, picker, best),
    section(text().allHolds, result),
  );
}

/** @param {import("../../pkg/draw_poker.js").HoldsView} view */
function bestOf({ cards, holds: [first] }) {
  return [heldCards(cards, first), `${text().best}: ${holdTitle(first.name)}`];
}
