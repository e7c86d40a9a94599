// One hand and draw against another.

import { explained } from "../../cards/explained.js";
import { engine } from "../../full-engine.js";
import { field, VERBATIM } from "../../shell/field.js";
import { failure, thinking } from "../../table/coach/advice.js";
import { ask } from "../../table/coach/ask.js";
import { bar, figures, section } from "../../ui/data.js";
import { fill, html } from "../../ui/dom.js";
import { percent } from "../../ui/i18n.js";
import { gameChoice } from "./game-choice.js";
import { explainCards } from "./own-cards.js";
import { store } from "./store.js";
import { text } from "./text.js";

/** @import { Equity, TableVariant } from "../../../pkg/draw_poker.js" */

const HIGH = ["Ks Kh", "4d 7d 9d Jd"];
const LOW = ["2s 3h 4d 7c", "Js 8h 6d 5c 2d"];
/** @type {Partial<Record<TableVariant, string[]>>} */
const EXAMPLES = { "single-draw": LOW, "triple-draw": LOW, badugi: ["As 2h 3d", "Ks 9h 6d 4c"] };

export function equityPage() {
  const words = text().equity;
  const inputs = [0, 1, 2].map(() => html("input", VERBATIM));
  const fields = [...words.kept, words.dead].map(
    (label, place) => field({ label }, inputs[place]).element,
  );
  const result = html("div", { class: "stack", "aria-live": "polite" });
  let latest = {};

  const run = async () => {
    const [first, second, dead] = inputs.map(({ value }) => value);
    /** @type {import("../../../pkg/draw_poker.js").Race} */
    const race = { variant: choice.chosen().variant, kept: [first, second], dead };
    latest = race;
    try {
      engine.InternalStudy.check_race(race);
    } catch (error) {
      return fill(result, html("p", { class: "problem" }, explainCards(error)));
    }
    fill(result, thinking());
    const equity = await ask("equity", race);
    if (latest === race) fill(result, ...(equity ? outcome(equity) : [failure()]));
  };
  /** The examples follow the game, until the player has typed over them. */
  const begin = () => {
    const example = EXAMPLES[choice.chosen().variant] ?? HIGH;
    for (const [place, cards] of example.entries()) inputs[place].defaultValue = cards;
    run();
  };
  const choice = gameChoice(store.view.setting, begin);
  begin();

  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    run();
  };
  const submit = html("button", { class: "button solid main-button" }, words.run);
  const form = html("form", { class: "stack", onsubmit }, choice.game, ...fields, submit);
  return html(
    "div",
    { class: "columns learn" },
    section(words.title, html("p", { class: "muted" }, words.about), form),
    section(text().tabs.equity, result),
  );
}

/** @param {Equity} equity */
function outcome({ share, ties, outcomes, is_exact, margin, draws: [first, second] }) {
  const words = text().equity;
  const digits = is_exact ? 2 : 1;
  return [
    figures(
      [words.hands[0], percent(share, digits)],
      [words.hands[1], percent(1 - share, digits)],
      [words.ties, percent(ties / outcomes, digits)],
    ),
    bar(share),
    html(
      "p",
      {},
      words.draws(first, second),
      " ",
      is_exact ? words.exact(outcomes) : words.sampled(outcomes, percent(margin, 2)),
    ),
    html("small", {}, ...explained(words.split)),
  ];
}
