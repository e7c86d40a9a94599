// A finished hand on a felt of its own: from decision to decision, and then all the cards.

import { engine } from "../../full-engine.js";
import { currentScreen } from "../../shell/router.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, html } from "../../ui/dom.js";
import { describeLatest } from "../commentary.js";
import { Felt } from "../felt/felt.js";
import { text as games } from "../games/text.js";
import { namesOf, playersAt } from "../players.js";
import { allCardsUp } from "../review.js";
import { text as tableText } from "../text.js";
import { badge, failure, showAdvice, thinking } from "./advice.js";
import { describeTaken } from "./explanation.js";
import { text } from "./text.js";

/** @import { FinishedHand, Hint, Judgement } from "../../../pkg/draw_poker.js" */
/** @import { Player } from "../felt/seat.js" */

/** From a room it opens another tab, so that the player keeps their seat. @param {string} query */
export function studyLink(query) {
  const target = currentScreen() === "room" && "_blank";
  return html("a", { class: "button outline", href: `#study?${query}`, target }, text().study);
}

/** @type {(decision: [Hint, number], who: string[]) => (HTMLElement | false)[]} */
function judged([hint, taken], who) {
  const option = hint.options[taken];
  const cost = option.cost > 0 && text().gaveUp(option.cost);
  const choice = html("strong", {}, describeTaken(option.choice));
  return [
    html("p", {}, badge(option.mark), " ", choice, " ", cost),
    ...showAdvice(hint, who, taken),
  ];
}

/**
 * @param {FinishedHand} hand
 * @param {Player[]} [seated] By seat, unless they are the Table's own.
 * @param {() => Promise<Judgement | null>} [judge] Without it, every action is a stop.
 * @param {number} [first] The decision to start at.
 */
export async function openWalkthrough(hand, seated, judge, first = 0) {
  const { frames, turns, spots, drawn, ending } = engine.InternalCoach.replay(hand);
  const [players, viewer] = [seated ?? playersAt(frames[0]), frames[0].seat ?? undefined];
  const who = namesOf(players, viewer);
  const isNeverSeen = turns.length === 0 && !frames[0].seats[viewer ?? 0].cards;
  const on = judge !== undefined && !isNeverSeen;
  const last = frames.length - 1;
  const stops = on ? [...turns, last] : [...frames.keys()];
  /** @type {Judgement | null | undefined} Undefined until the worker has answered. */
  let judgement;
  let at = stops[first] ?? stops[0];

  const words = () => {
    const turn = on ? turns.indexOf(at) : -1;
    if (at === last && ending) return allCardsUp(ending, players);
    if (turn < 0) {
      const isUnseen =
        viewer !== undefined && !frames[at].seats[viewer].cards && !frames[at].seats[viewer].folded;
      return [
        html("p", {}, describeLatest(frames[at], who)),
        isUnseen && html("small", {}, text().unseen),
      ];
    }
    const title = html("h3", {}, text().decision(turn + 1, turns.length));
    const heading = html("div", { class: "list-head" }, title, studyLink(spots[turn]));
    if (judgement) return [heading, ...judged(judgement.decisions[turn], who)];
    return [heading, judgement === null ? failure() : thinking()];
  };
  /** @param {number} frame */
  const goTo = (frame) => {
    at = frame;
    slider.value = String(at);
    slider.ariaValueText = describeLatest(frames[at], who);
    back.ariaDisabled = String(at <= stops[0]);
    next.textContent = at === last ? text().done : text().next;
    fill(note, ...words());
    felt.show(frames[at], { drawn: drawn[at] });
  };
  const goOn = () => (at === last ? dialog.close() : goTo(stops.find((stop) => stop > at) ?? last));
  const goBack = () => goTo(stops.findLast((stop) => stop < at) ?? at);

  const felt = new Felt({ players, viewer });
  const note = html("div", { class: "counsel stack", "aria-live": "polite", tabindex: 0 });
  const [back, next] = [button("outline", goBack, text().back), button("solid", goOn)];
  for (const step of [back, next]) step.toggleAttribute("data-repeatable");
  const range = { type: "range", max: last, "aria-label": text().slider };
  const slider = html("input", range);
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  const steps = html("div", { class: "steps" }, back, slider, next);
  const dialog = openDialog(
    `${tableText().handNumber(frames[0].hand)} · ${games().names[frames[0].variant]}`,
    html("div", { class: "walkthrough" }, felt.element, steps, note),
  );
  dialog.classList.add("coach-dialog", "wide");
  goTo(at);
  next.focus({ preventScroll: true });
  if (!on) return;
  judgement = await judge();
  if (turns.includes(at)) fill(note, ...words());
}
