// The end of a game.

import { shareButton } from "../../shell/share.js";
import { mainButton } from "../../ui/controls.js";
import { fill, html } from "../../ui/dom.js";
import { face } from "../felt/faces.js";
import { memberOf } from "./members.js";
import { roomBar } from "./panel.js";
import { asText, leadersOf, standingsIn, standingsTable, verdictOn } from "./standings.js";
import { text } from "./text.js";

/** @param {import("./screen.js").Parts} parts */
export function ending(parts) {
  const [podium, results] = [html("header"), html("div", { class: "stack" })];
  const status = html("p", { class: "muted" });
  const again = fill(
    mainButton(() => parts.place.send({ host: "again" })),
    text().again,
  );
  const content = [podium, results, status, again, roomBar(parts)];
  return {
    element: html("div", { class: "ending gathering panel section stack" }, ...content),
    /** @param {import("../../../pkg/draw_poker.js").RoomView} view */
    show(view) {
      again.hidden = !view.may.includes("again");
      status.hidden = !again.hidden;
      status.textContent = text().hostCanRestart(memberOf(view, view.host)?.name ?? "");
      if (podium.hasChildNodes()) return;

      const standings = standingsIn(view);
      const faces = leadersOf(standings).map((player) => face(player.face));
      fill(
        podium,
        html("p", { class: "muted" }, text().finalStandings),
        html("div", { class: "row" }, ...faces),
        html("h2", {}, verdictOn(standings)),
      );
      const share = shareButton(asText({ began: Date.now(), settings: view.settings, standings }));
      share.classList.replace("solid", "quiet");
      fill(results, standingsTable(standings, view.you, view.settings.tournament), share);
    },
  };
}
