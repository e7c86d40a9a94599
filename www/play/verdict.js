// Whether an exchange was the best, in a sentence.

import { cardNames } from "../cards/names.js";
import { difference } from "../odds/holds.js";
import { holdPhrase } from "../odds/text.js";
import { text } from "./text.js";

/** @param {import("../../pkg/draw_poker.js").HoldsView} decision */
export function verdict({ cards, holds, chosen }) {
  const [best, own] = [holds[0], holds[chosen]];
  if (own.best) return text().wasBest(holdPhrase(own.name));
  const phrase = holdPhrase(best.name);
  const fitsOthers = holds.slice(1).some(({ name }) => holdPhrase(name) === phrase);
  const kept = cardNames(best.kept.map((position) => cards[position]));
  return text().wasNotBest(fitsOthers ? text().namely(phrase, kept) : phrase, difference(own.cost));
}
