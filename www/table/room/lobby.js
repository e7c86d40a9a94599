// The room while people gather.

import { button, mainButton } from "../../ui/controls.js";
import { section } from "../../ui/data.js";
import { fill, html } from "../../ui/dom.js";
import { invitation } from "./invite.js";
import { memberOf, present } from "./members.js";
import { peopleList } from "./people.js";
import { allChoices, describeSettings } from "./settings.js";
import { text } from "./text.js";

/** @import { RoomSettings, RoomView } from "../../../pkg/draw_poker.js" */
/** @import { Place } from "./screen.js" */

/** @param {Place} place */
export function lobby({ id, send, leave }) {
  const invite = section(text().invite);
  invitation(id).then((element) => invite.append(element));
  const people = peopleList(send);
  const game = html("div", { class: "game-summary" });
  const summary = html("summary");
  const status = html("p", { class: "muted" });
  const start = fill(
    mainButton(() => send({ host: "start" })),
    text().start,
  );
  const out = button("quiet", leave, text().leave);
  const table = section(text().players, people.element, game, status, start, out);
  table.classList.add("gathering");

  /** @param {RoomSettings} settings */
  const hostsChoices = (settings) => {
    const choices = allChoices(settings, (change) =>
      send({ host: { configure: Object.assign(settings, change) } }),
    );
    const panel = html("div", { class: "game-panel" }, ...choices);
    return html("details", { class: "fold panel" }, summary, panel);
  };

  const element = html("div", { class: "columns lobby" }, invite, table);
  return {
    element,
    /** @param {RoomView} view */
    show(view) {
      const isHost = view.you === view.host;
      const isAlone = present(view).length < 2;
      element.classList.toggle("as-guest", !isHost);
      people.show(view);
      summary.textContent = describeSettings(view.settings);
      if (!isHost) fill(game, summary.textContent);
      else if (!game.contains(summary)) fill(game, hostsChoices({ ...view.settings }));
      const advice = isAlone ? text().waitForFriends : text().latecomers(view.settings.tournament);
      const host = memberOf(view, view.host)?.name ?? "";
      status.textContent = isHost ? advice : text().waitForHost(host);
      start.hidden = !isHost;
      start.disabled = isAlone;
    },
  };
}
