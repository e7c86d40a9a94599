// The room, as a dialog: who is there, the person's own seat, and what the host can do.

import { button, toggle } from "../../ui/controls.js";
import { confirmFirst } from "../../ui/dialog.js";
import { fill, html } from "../../ui/dom.js";
import { sound } from "../../ui/sound.js";
import { openChoice } from "./choice.js";
import { historyButton } from "./history.js";
import { clockChoice } from "./house-rules.js";
import { invitation, openSeatLink } from "./invite.js";
import { self } from "./members.js";
import { recall, remember } from "./memory.js";
import { nameForm } from "./name-form.js";
import { peopleList } from "./people.js";
import { resultsButton } from "./results.js";
import { text } from "./text.js";

/** @import { Right, RoomRequest, RoomView } from "../../../pkg/draw_poker.js" */
/** @import { Place } from "./place.js" */
/** @import { Parts } from "./screen.js" */

/** @type {(title: string, ...content: (HTMLElement | false)[]) => HTMLElement} */
const fold = (title, ...content) =>
  html("details", { class: "fold panel" }, html("summary", {}, title), ...content);

/** @type {(place: Place, view: RoomView) => void} */
function openProfile(place, view) {
  const open = new AbortController();
  const form = nameForm(text().save, self(view), (join) => {
    place.on("room", () => dialog.close(), open.signal);
    place.send({ join });
  });
  const dialog = place.open(text().profile, [form.element]);
  place.on("refused", ({ reason }) => form.refuse(reason), open.signal);
  dialog.addEventListener("close", () => open.abort());
}

/** @type {(place: Place, view: RoomView) => HTMLElement} */
function ownSeat(place, view) {
  /** @param {boolean} chime */
  const setChime = (chime) => {
    remember({ chime });
    if (chime) sound.chime();
  };
  const parts = [
    toggle({ label: text().chime, checked: recall().chime }, setChime).element,
    view.settings.dealers_choice && button("outline", () => openChoice(place), text().yourDeal),
    button("outline", () => openProfile(place, place.view ?? view), text().profile),
    button("outline", () => openSeatLink(place), text().moveSeat),
  ];
  return fold(text().yourSeat, html("div", { class: "stack" }, ...parts));
}

/** @type {(parts: Parts, first: RoomView) => void} */
export function openRoomPanel({ place, hands }, first) {
  const invite = fold(text().invite);
  invitation(place.id).then((element) => invite.append(element));
  const people = peopleList(place);
  /** @type {[Right, HTMLElement][]} */
  const offers = [];
  /** @type {(right: Right, label: string, request: RoomRequest, warning?: string) => HTMLElement} */
  const offer = (right, label, request, warning) => {
    const send = () => {
      dialog.close();
      place.send(request);
    };
    const element = button(
      "outline",
      warning ? () => confirmFirst(label, warning, send) : send,
      label,
    );
    offers.push([right, element]);
    return element;
  };
  const askToLeave = () => {
    const warning = text().leaveWarnings[self(place.view ?? first).at_stake];
    confirmFirst(text().leave, warning, () => place.leave());
  };
  const clock = html("div", { class: "game-panel" });
  offers.push(["manage", clock]);
  const deeds = [
    offer("pause", text().pause, { host: "pause" }),
    offer("resume", text().resume, { host: "resume" }),
    offer("sit-out", text().sitOut, "sit_out"),
    offer("come-back", text().comeBack, "come_back"),
    offer("end", text().end, { host: "end" }, text().endWarning),
  ];
  const waysOut = [
    button("outline", askToLeave, text().leave),
    offer("own", text().delete, { host: "delete" }, text().deleteWarning),
  ];

  /** @param {RoomView} view */
  const show = (view) => {
    people.show(view);
    for (const [right, element] of offers) element.hidden = !view.may.includes(right);
    if (!view.game || clock.contains(document.activeElement)) return;
    const { settings } = view;
    fill(
      clock,
      clockChoice(settings, (change) =>
        place.send({ host: { configure: { ...settings, ...change } } }),
      ),
    );
  };
  const content = [
    html("div", { class: "pair" }, resultsButton(place), historyButton(hands)),
    first.game && html("div", { class: "ways-out" }, ...deeds),
    first.game && people.element,
    first.game && invite,
    ownSeat(place, first),
    first.game && clock,
    html("div", { class: "ways-out" }, ...waysOut),
  ];
  const dialog = place.open(text().room, content, show);
}

/**
 * What there is beside the game, while none is being played.
 * @param {Parts} parts
 */
export function roomBar(parts) {
  const { place, chat, hands } = parts;
  const openPanel = () => place.view && openRoomPanel(parts, place.view);
  const more = [
    resultsButton(place),
    historyButton(hands),
    button("outline", openPanel, text().room),
  ];
  return html("div", { class: "room-bar" }, chat.button, ...more);
}
