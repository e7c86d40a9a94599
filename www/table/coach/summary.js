// Where the chips went: luck apart from play, and the costliest habits.

import { button } from "../../ui/controls.js";
import { figures } from "../../ui/data.js";
import { html } from "../../ui/dom.js";
import { signed } from "../../ui/i18n.js";
import { text as tableText } from "../text.js";
import { openPlayed } from "./played.js";
import { text } from "./text.js";

/** @import { CostlyHabit, PastHands } from "../../../pkg/draw_poker.js" */

/** @param {CostlyHabit} habit */
function habitItem({ leak, hands, cost, examples }) {
  const [name, cure] = text().leaks[leak];
  const links = examples.map(({ played, number }) =>
    button("outline", () => openPlayed(played), tableText().handNumber(number)),
  );
  return html(
    "li",
    {},
    html("p", {}, html("strong", {}, name), " ", text().costOver(cost, hands)),
    html("small", {}, cure),
    html("div", { class: "examples" }, ...links),
  );
}

/** @param {PastHands} past */
export function summary({ judged, chips, habits }) {
  const { parts } = text();
  return [
    html("h3", {}, text().whereChipsWent(judged)),
    figures(
      [parts.dealt, signed(chips.dealt)],
      [parts.play, signed(chips.play)],
      [parts.luck, signed(chips.luck)],
      [parts.net, signed(chips.net)],
    ),
    html("small", {}, text().aboutParts),
    html("h3", {}, text().habits),
    habits.length > 0
      ? html("ol", { class: "leaks" }, ...habits.map(habitItem))
      : html("p", { class: "muted" }, text().noHabits),
  ];
}
