// Beside the table: the rules, its settings and the results.

import { lineChart } from "../ui/chart.js";
import { button, choice } from "../ui/controls.js";
import { section, table } from "../ui/data.js";
import { fill, html } from "../ui/dom.js";
import { signed } from "../ui/i18n.js";
import { openReview } from "./review.js";
import { store } from "./store.js";
import { text } from "./text.js";

/** @import { TableScreenView } from "../../pkg/draw_poker.js" */

export function sidePanels() {
  const counts = [1, 2, 3, 4].map((value) => ({ value, label: String(value) }));
  const size = choice({ legend: text().opponents, look: "segments" }, counts, (choose) =>
    store.act({ choose }),
  );
  const paces = /** @type {const} */ (["steady", "quick", "instant"]).map((value) => ({
    value,
    label: text().paces[value],
  }));
  const pace = choice({ legend: text().pace, look: "segments" }, paces, (set_pace) =>
    store.act({ set_pace }),
  );
  const rules = html(
    "details",
    { class: "panel fold rules", open: !store.view.review },
    html("summary", {}, text().howToPlay),
    html("ol", {}, ...text().rules.map((line) => html("li", {}, line))),
  );
  const results = html("div", { class: "stack" });
  const review = button("outline", openReview, text().review);

  return {
    element: html(
      "div",
      { class: "stack" },
      rules,
      size.element,
      pace.element,
      section(text().results, results, review),
    ),
    /** @param {TableScreenView} view */
    show(view) {
      const { seats } = view.frames[view.frames.length - 1];
      const [hands, net] = view.timeline[view.timeline.length - 1];
      size.show(seats.length - 1);
      pace.show(view.pace);
      review.hidden = !view.review;
      const about = {
        summary: `${text().yourNet} ${signed(net)}`,
        end: hands,
        endLabel: text().hands(hands),
      };
      const rows = seats.map(({ name, net }) => [
        html("span", {}, text().names[name], " ", html("small", {}, text().styles[name])),
        signed(net),
      ]);
      const chart =
        hands > 0 && lineChart(about, [{ name: text().yourNet, points: view.timeline }]);
      fill(results, chart, table([text().seat, text().net], rows));
    },
  };
}
