// The player's cards in a spot, each of which can be changed for any other.

import { miniCard } from "../../cards/face.js";
import { cardName } from "../../cards/names.js";
import { explain } from "../../shell/errors.js";
import { field, VERBATIM } from "../../shell/field.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, html } from "../../ui/dom.js";
import { text } from "./text.js";

const DECK = [..."shdc"].flatMap((suit) => [..."AKQJT98765432"].map((rank) => rank + suit));

/** @type {(code: string, label: string, onclick: () => unknown) => HTMLButtonElement} */
const cardButton = (code, label, onclick) =>
  html(
    "button",
    { type: "button", class: "card-button", "aria-label": label, onclick },
    miniCard(code),
  );

/** The usual words take a hand to have five cards. @param {unknown} error */
export function explainCards(error) {
  const { reason, subject } = Object(error);
  return reason === "card-count" ? text().cardCount(Number(subject)) : explain(error);
}

/** @param {(cards: string) => unknown} hold Throws if they are not a hand. */
export function ownCards(hold) {
  const row = html("div", { class: "own-cards", role: "group", "aria-label": text().cards });
  const input = html("input", { ...VERBATIM, enterkeyhint: "go" });
  const typed = field({ label: text().typeCards }, input);
  /** @param {Event} event */
  const take = (event) => {
    event.preventDefault();
    try {
      hold(input.value);
    } catch (error) {
      typed.complain(explainCards(error));
    }
  };

  /** @type {(cards: string[], place: number) => void} */
  const openPicker = (cards, place) => {
    const choices = DECK.map((code) => {
      const choice = cardButton(code, cardName(code), () => {
        dialog.close();
        hold(cards.with(place, code).join(" "));
        row.querySelectorAll("button")[place]?.focus();
      });
      choice.disabled = cards.includes(code);
      return choice;
    });
    const dialog = openDialog(
      text().change(cardName(cards[place])),
      html("div", { class: "card-picker" }, ...choices),
    );
  };

  return {
    element: html("form", { class: "own-form", onsubmit: take }, row, typed.element),
    /** @param {string[]} cards */
    show(cards) {
      input.value = cards.join(" ");
      typed.complain("");
      fill(
        row,
        ...cards.map((code, place) =>
          cardButton(code, text().change(cardName(code)), () => openPicker(cards, place)),
        ),
      );
    },
  };
}
