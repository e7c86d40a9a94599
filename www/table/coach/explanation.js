// The coach's pick, and its reasons in words. The engine chooses each by the figures that it shows.

import { explained } from "../../cards/explained.js";
import { names } from "../../cards/names.js";
import { html } from "../../ui/dom.js";
import { percent } from "../../ui/i18n.js";
import { sentences } from "../../ui/sentences.js";
import { text as tableText } from "../text.js";
import { text } from "./text.js";

/** @import { Choice, Facts, Hint } from "../../../pkg/draw_poker.js" */

/** @param {Choice} choice */
export function nameOf({ type, amount, all_in }) {
  const { buttons, notes } = tableText();
  if (type === "draw") return buttons.draw(amount);
  return all_in ? buttons.allIn(amount) : notes[type](amount);
}

/** What the player did. One draw of a card is not like another. @param {Choice} choice */
export const describeTaken = (choice) =>
  sentences([
    text().chose(nameOf(choice)),
    choice.discards.length > 0 && text().threw(choice.discards),
  ]);

/** An estimate cannot show that something is certain. @param {number} share */
export function roughly(share) {
  if (share > 0.99) return text().over(percent(0.99, 0));
  return share < 0.01 ? text().under(percent(0.01, 0)) : percent(share, 0);
}

/** @type {(facts: Facts, who: string[]) => (string | false)[]} */
function describeSpot({ to_speak, acts_last, short_stack, draws }, who) {
  const { facts } = text();
  return [
    short_stack !== null && facts.short(short_stack),
    to_speak > 0 && facts.toSpeak(to_speak),
    ...draws.map(([seat, cards]) => facts.drew(who[seat], cards)),
    acts_last !== null && (acts_last ? facts.actsLast : facts.actsEarly),
  ];
}

/** @type {(hint: Hint, who: string[]) => HTMLElement} */
export function explanation({ cards, options, pick, reasoning, equity, price }, who) {
  const { choice } = options[pick];
  const { facts, why, folds, worse_stay, better_fold } = reasoning;
  const kept = cards.filter((card) => !choice.discards.includes(card));
  const reasons = [
    ...describeSpot(facts, who),
    choice.discards.length > 0 && kept.length > 0 && text().keep(kept),
    text().why[why](roughly(equity).toLowerCase(), percent(price?.[1] ?? 0, 0)),
    worse_stay !== null && text().worseStay(text().hands[worse_stay]),
    better_fold !== null && text().betterFold(text().hands[better_fold]),
    folds !== null && folds >= 0.01 && text().folds(roughly(folds).toLowerCase()),
  ];
  return html(
    "p",
    {},
    html("strong", {}, text().suggests(nameOf(choice))),
    " ",
    ...explained(sentences(reasons), who),
  );
}

/** @type {(hint: Hint, who: string[]) => HTMLElement | false} */
export function secondOpinion({ second_opinion }, who) {
  if (!second_opinion) return false;
  const { seats, choice, gain } = second_opinion;
  const rivals =
    seats.length > 2 ? text().theseRivals : seats.map((seat) => who[seat]).join(names().and);
  const label = html("strong", {}, text().inParticular(rivals));
  return html("p", { class: "second-opinion" }, label, " ", text().wouldEarn(nameOf(choice), gain));
}
