// A single decision on the felt, as puzzles and Study show it.

import { describeEvent } from "../table/commentary.js";
import { playerCalled, playerOf } from "../table/players.js";
import { text as tableText } from "../table/text.js";
import { html } from "../ui/dom.js";
import { text } from "./text.js";

/** @import { TableView } from "../../pkg/draw_poker.js" */

/** A spot has no names of its own. The rivals are taken to play soundly, so the experts come first. */
const RIVALS = ["solver", "sage", "shark", "sphinx", "maestro", "steady", "careful"];

/** @param {TableView} table */
export function playersIn({ seats, seat: own }) {
  const rivals = RIVALS.values();
  return seats.map(({ out }, seat) =>
    out ? playerOf(null) : playerCalled(seat === own ? "you" : String(rivals.next().value)),
  );
}

/**
 * Every action so far, a round to a line.
 * @param {TableView} table
 * @param {string[]} who
 * @param {(words: string, action: number) => Node | string} [tell] Given an action's number in the hand.
 */
export function story({ actions, before_deal, draws }, who, tell = (words) => `${words} `) {
  /** @type {(Node | string)[][]} */
  const rounds = [];
  const acted = new Set();
  for (const [number, event] of [...actions.entries()].slice(before_deal)) {
    // Where all are all in, one draw follows another with no betting between.
    const isNextDraw =
      event.type === "draw" && actions[number - 1]?.type === "draw" && acted.has(event.seat);
    if (isNextDraw) rounds.push([]);
    if (isNextDraw || rounds.length === 0 || actions[number - 1].phase !== event.phase) {
      rounds.push([]);
      acted.clear();
    }
    acted.add(event.seat);
    rounds.at(-1)?.push(tell(describeEvent(event, who), number));
  }
  if (rounds.length === 0) return html("p", { class: "muted" }, text().noStory);
  const items = rounds.map(
    (told, place) =>
      told.length > 0 && html("li", {}, html("b", {}, nameOfRound(place, draws)), ...told),
  );
  return html("ol", { class: "story" }, ...items);
}

/** Betting and draws take turns. @type {(place: number, draws: number) => string} */
function nameOfRound(place, draws) {
  const { streets } = tableText();
  const drawsMade = Math.ceil(place / 2);
  if (place === 0) return streets.first;
  if (place % 2 === 1) return draws > 1 ? streets.drawOf(drawsMade, draws) : streets.draw;
  return drawsMade < draws ? streets.next(draws - drawsMade) : streets.last;
}
