// The one panel that changes the kind of game.

import { button, choice } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { byId, html } from "../ui/dom.js";
import { number } from "../ui/i18n.js";
import { store } from "./store.js";
import { text } from "./text.js";

/** @import { Kind, TableScreenView } from "../../pkg/draw_poker.js" */

/**
 * @template {string} Value
 * @param {string} legend
 * @param {Record<Value, string>} labels
 * @param {NoInfer<Value>} chosen
 * @param {(value: Value) => unknown} onChange
 */
function segments(legend, labels, chosen, onChange) {
  const values = /** @type {Value[]} */ (Object.keys(labels));
  const options = values.map((value) => ({ value, label: labels[value] }));
  const control = choice({ legend, look: "segments" }, options, onChange);
  control.show(chosen);
  return control.element;
}

/** @param {TableScreenView} view */
export function openGamePanel(view) {
  const kind = { ...view.kind };
  const about = html("small", { class: "about-game" });
  /** @param {Partial<Kind>} change */
  const pick = (change) => {
    const { limit, tournament } = Object.assign(kind, change);
    const { hints } = text();
    about.textContent = `${tournament ? hints.tournament : hints.cash} ${hints[limit]}`;
  };
  pick({});
  const sitDown = () => {
    dialog.close();
    store.act({ choose: kind });
    // Off the button that opened this, so that Enter plays.
    byId("screen").focus({ preventScroll: true });
  };

  const { legends, formats, limits, levels, paces } = text();
  const counts = Object.fromEntries([1, 2, 3, 4, 5].map((count) => [count, number(count)]));
  const dialog = openDialog(
    text().changeGame,
    html(
      "div",
      { class: "game-panel" },
      segments(legends.format, formats, kind.tournament ? "tournament" : "cash", (format) =>
        pick({ tournament: format === "tournament" }),
      ),
      segments(legends.limit, limits, kind.limit, (limit) => pick({ limit })),
      about,
      segments(legends.opponents, counts, String(kind.opponents), (count) =>
        pick({ opponents: Number(count) }),
      ),
      segments(legends.level, levels, kind.level, (level) => pick({ level })),
      segments(legends.pace, paces, store.view.pace, (set_pace) => store.act({ set_pace })),
    ),
    button("solid", sitDown, text().sitDown),
  );
}
