// Who is up and who is down, during a game and at its end.

import { button, mainButton } from "../../ui/controls.js";
import { table } from "../../ui/data.js";
import { fill, html } from "../../ui/dom.js";
import { number, signed } from "../../ui/i18n.js";
import { face } from "../felt/faces.js";
import { namedFace } from "../players.js";
import { text as tableText } from "../text.js";
import { historyButton } from "./history.js";
import { memberOf, playerOf } from "./members.js";
import { text } from "./text.js";

/** @import { RoomView } from "../../../pkg/draw_poker.js" */
/** @import { Place } from "./screen.js" */

/** @param {RoomView} view */
const entrants = ({ members }) => members.filter(({ hands }) => hands > 0);

/** @param {RoomView} view */
export function standingsTable(view) {
  const played = entrants(view);
  const { place, standing, net: netLabel } = tableText();
  const { tournament } = view.settings;
  const rows = played.map((member) => [
    namedFace(playerOf(member)),
    tournament ? (member.place ? place(member.place) : number(member.stack)) : number(member.hands),
    signed(member.net),
  ]);
  const total = played.reduce((sum, { net }) => sum + net, 0);
  const headings = [text().player, tournament ? standing : text().hands, netLabel];
  const element = table(headings, [...rows, [text().total, "", signed(total)]]);
  element.classList.add("standings");
  const own = played.findIndex(({ id }) => id === view.you);
  element.tBodies[0].rows[own]?.setAttribute("aria-current", "true");
  return element;
}

/** @param {RoomView} view */
function winners(view) {
  const played = entrants(view);
  const best = played.filter(({ net }) => net === played[0].net).map(playerOf);
  const isLevel = best.length === played.length;
  const words = isLevel ? text().level : text().winners(best.map(({ name }) => name));
  const faces = html("div", { class: "row" }, ...best.map((player) => face(player.face)));
  return [faces, html("h2", {}, words)];
}

/** @param {Place} place */
export function ending({ send, leave, hands }) {
  const [podium, standings] = [html("header"), html("div")];
  const status = html("p", { class: "muted" });
  const again = fill(
    mainButton(() => send({ host: "again" })),
    text().again,
  );
  const more = html(
    "div",
    { class: "row" },
    historyButton(hands),
    button("quiet", leave, text().leave),
  );
  const parts = [podium, standings, status, again, more];
  return {
    element: html("div", { class: "ending gathering panel section stack" }, ...parts),
    /** @param {RoomView} view */
    show(view) {
      fill(podium, html("p", { class: "muted" }, text().finalStandings), ...winners(view));
      fill(standings, standingsTable(view));
      again.hidden = view.you !== view.host;
      status.hidden = !again.hidden;
      status.textContent = text().hostCanRestart(memberOf(view, view.host)?.name ?? "");
    },
  };
}
