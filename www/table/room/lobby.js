// The room while people gather.

import { mainButton } from "../../ui/controls.js";
import { section } from "../../ui/data.js";
import { fill, html } from "../../ui/dom.js";
import { choiceButton } from "./choice.js";
import { houseRulesForm } from "./house-rules.js";
import { invitation } from "./invite.js";
import { memberOf, present } from "./members.js";
import { roomBar } from "./panel.js";
import { peopleList } from "./people.js";
import { describeSettings } from "./settings.js";
import { text } from "./text.js";

/** @import { RoomSettings, RoomView } from "../../../pkg/draw_poker.js" */

/** @param {RoomView} view */
function adviceTo(view) {
  if (view.you !== view.host) return text().waitForHost(memberOf(view, view.host)?.name ?? "");
  if (!view.may.includes("start")) return text().waitForFriends;
  const isAnyoneOffline = present(view).some(({ online }) => !online);
  return isAnyoneOffline ? text().offlineLeftOut : text().latecomers(view.settings.tournament);
}

/** @param {import("./screen.js").Parts} parts */
export function lobby(parts) {
  const { place } = parts;
  const invite = section(text().invite);
  invitation(place.id).then((element) => invite.append(element));
  const people = peopleList(place);
  const game = html("div", { class: "game-summary" });
  const summary = html("small");
  const choice = choiceButton(place);
  const status = html("p", { class: "muted" });
  const start = fill(
    mainButton(() => place.send({ host: "start" })),
    text().start,
  );
  const table = section(
    text().players,
    people.element,
    game,
    choice.element,
    status,
    start,
    roomBar(parts),
  );
  table.classList.add("gathering");
  let areRulesSound = true;

  /** @param {RoomSettings | undefined} configure */
  const onRules = (configure) => {
    areRulesSound = configure !== undefined;
    start.disabled = !areRulesSound || !place.view?.may.includes("start");
    if (configure) place.send({ host: { configure } });
  };
  /** @param {RoomSettings} settings */
  const hostsChoices = (settings) => {
    const title = html("summary", {}, html("span", {}, text().houseRules, summary));
    return html("details", { class: "fold panel" }, title, houseRulesForm(settings, onRules));
  };

  const element = html("div", { class: "columns lobby" }, invite, table);
  return {
    element,
    /** @param {RoomView} view */
    show(view) {
      const isHost = view.may.includes("manage");
      element.classList.toggle("as-guest", !isHost);
      people.show(view);
      summary.textContent = describeSettings(view.settings);
      if (!isHost) fill(game, summary.textContent);
      else if (!game.contains(summary)) fill(game, hostsChoices(view.settings));
      choice.show(view);
      status.textContent = adviceTo(view);
      start.hidden = !isHost;
      start.disabled = !areRulesSound || !view.may.includes("start");
    },
  };
}
