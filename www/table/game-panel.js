// The one panel that changes the kind of game.

import { whileLoadingInDialog } from "../shell/loading.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { byId, html } from "../ui/dom.js";
import { number } from "../ui/i18n.js";
import { text as games } from "./games/text.js";
import { kindChoices, nameOfGame, segments } from "./kind-choices.js";
import { openTableRules } from "./rules.js";
import { store } from "./store.js";
import { loadStrategies } from "./strategies.js";
import { text } from "./text.js";

/** @import { Kind, TableScreenView } from "../../pkg/draw_poker.js" */

/** @param {Kind} kind */
async function takeSeat(kind) {
  const retry = () => takeSeat(kind);
  const title = games().names[nameOfGame(kind)];
  const { loaded, stillWanted } = await whileLoadingInDialog(title, loadStrategies(kind), retry);
  if (!loaded || !stillWanted) return;
  store.act({ choose: kind });
  // Off the button that opened the panel, so that Enter plays.
  byId("screen").focus({ preventScroll: true });
}

/** @param {TableScreenView} view */
export function openGamePanel(view) {
  const kind = { ...view.kind };
  /** @param {Partial<Kind>} change */
  const pick = (change) => Object.assign(kind, change);
  const sitDown = () => {
    dialog.close();
    takeSeat(kind);
  };

  const explain = () => openTableRules(kind, kind);

  const { legends, levels, paces } = text();
  const counts = Object.fromEntries([1, 2, 3, 4, 5].map((count) => [count, number(count)]));
  const dialog = openDialog(
    text().changeGame,
    html(
      "div",
      { class: "game-panel" },
      ...kindChoices(kind, pick, ["dealers-choice"]),
      segments(legends.opponents, counts, String(kind.opponents), (count) =>
        pick({ opponents: Number(count) }),
      ),
      segments(legends.level, levels, kind.level, (level) => pick({ level })),
      segments(legends.pace, paces, store.view.pace, (set_pace) => store.act({ set_pace })),
    ),
    button("solid", sitDown, text().sitDown),
    html("div", { class: "spare-help" }, button("quiet", explain, text().howToPlay)),
  );
  dialog.classList.add("hanging");
}
