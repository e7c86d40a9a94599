// What Play and the daily ten both put on the felt: five cards, their rank and one line.

import { HandOfCards, TURN_GAP_MS } from "../cards/hand.js";
import { cardNames, rankName } from "../cards/names.js";
import { rankLine } from "../cards/rank-line.js";
import { fill, html } from "../ui/dom.js";
import { sound } from "../ui/sound.js";
import { celebrate, payoffWords } from "./payoff.js";
import { text } from "./text.js";

/** @import { PayoffView, View } from "../../pkg/draw_poker.js" */

/** @param {(position: number) => unknown} onToggle */
export function stage(onToggle) {
  const hand = new HandOfCards((position) => {
    sound.tap();
    onToggle(position);
  });
  const rank = rankLine();
  const line = html("p", { class: "instruction" });
  const air = html("div", { class: "sparks", "aria-hidden": "true" });
  const parts = { hand: hand.element, rank: rank.element, line, air };
  /** @type {View | undefined} */
  let shown;
  /** @type {Animation[]} */
  let celebration = [];

  return {
    elements: [html("div", { class: "fan" }, hand.element), rank.element, line, air],
    cards: hand.buttons,
    /**
     * @param {View} game
     * @param {PayoffView | null} payoff
     */
    show(game, payoff) {
      const before = shown;
      shown = game;
      const revealMs = hand.show(game.cards, game.phase);
      rank.show(rankName(game), payoff !== null, game.category);
      const { badge, rarity } = payoff ? payoffWords(payoff) : {};
      const words = payoff ? (rarity ?? (!badge && text().afterDraw)) : text().beforeDraw;
      fill(line, badge && html("b", {}, badge), html("span", { class: rarity && "rarity" }, words));
      hand.element.dataset.cheer = payoff?.cheer ?? "none";

      if (!before || (before.seed === game.seed && before.phase === game.phase)) return;
      for (const animation of celebration) animation.cancel();
      if (!payoff) return sound.cards(5);
      if (before.seed !== game.seed) return;
      celebration = celebrate(payoff.cheer, parts, revealMs);
      sound.cards(game.cards.filter((card) => card.drawn).length, TURN_GAP_MS);
      sound.cheer(payoff.cheer, revealMs);
    },
  };
}

/** @param {View} game Before its draw. */
export const drawLabel = ({ cards }) => text().draw(cards.filter((card) => card.marked).length);

/**
 * The hand, as phrases for a screen reader.
 * @param {View} game
 * @param {PayoffView | null} payoff
 */
export function handPhrases(game, payoff) {
  const codes = game.cards.filter((card) => card.drawn || !payoff).map((card) => card.code);
  return [
    codes.length > 0 && (payoff ? text().drew : text().dealt)(cardNames(codes)),
    rankName(game).join(""),
    ...(payoff ? Object.values(payoffWords(payoff)) : []),
  ];
}
