// The seats and the watchers, with what the host can do to each.

import { button, icon, iconButton } from "../../ui/controls.js";
import { confirmFirst } from "../../ui/dialog.js";
import { fill, html } from "../../ui/dom.js";
import { namedFace, playerOf } from "../players.js";
import { absenceOf, memberOf, present } from "./members.js";
import { text } from "./text.js";

/** @import { MemberView, RoomView } from "../../../pkg/draw_poker.js" */
/** @import { Place } from "./place.js" */

/**
 * A list that is drawn again only for a change, since new rows would lose the focus or a press.
 * @type {(list: HTMLElement, rows: HTMLElement[]) => void}
 */
function redraw(list, rows) {
  const next = html("div", {}, ...rows);
  if (next.innerHTML === list.innerHTML) return;
  const focused = [...list.querySelectorAll("button")].findIndex((one) => one.matches(":focus"));
  const buttons = [...fill(list, ...rows).querySelectorAll("button")];
  if (focused >= 0) (buttons[focused] ?? buttons.at(-1))?.focus();
}

/** @type {(place: Place, mover: MemberView) => void} */
function openSeating(place, mover) {
  const { id } = mover;
  const seats = html("div", { class: "seat-picker" });
  /** @param {import("../../../pkg/draw_poker.js").HostRequest} host */
  const order = (host) => {
    dialog.close();
    place.send({ host });
  };
  const label = text().remove(playerOf(mover).name);
  const askToRemove = () => {
    const { at_stake } = (place.view && memberOf(place.view, id)) ?? mover;
    const remove = () => order({ remove: { member: id } });
    if (mover.computer && at_stake === "nothing") remove();
    else confirmFirst(label, text().removeWarnings[at_stake], remove);
  };
  /** @param {RoomView} view */
  const show = (view) => {
    const offers = Array.from({ length: view.seats }, (_, seat) => {
      const there = present(view).find((member) => member.seat === seat);
      const name = html("bdi", {}, there ? playerOf(there).name : text().emptySeat);
      const number = html("small", {}, text().seatNumber(seat + 1));
      const offer = button("outline", () => order({ reseat: { member: id, seat } }), number, name);
      offer.disabled = there?.id === id;
      return offer;
    });
    redraw(seats, offers);
  };
  const isOther = id !== place.view?.you;
  const content = [
    html("p", {}, mover.seat === null ? text().giveSeat : text().swapSeats),
    seats,
    isOther && button("outline", askToRemove, label),
  ];
  const dialog = place.open(playerOf(mover).name, content, show);
}

/** @type {(member: MemberView, view: RoomView, place: Place) => HTMLElement} */
function row(member, { you, host, may }, place) {
  const { id, computer, seat } = member;
  const { roles } = text();
  const player = playerOf(member);
  const about = [
    id === you && roles.you,
    id === host && roles.host,
    computer && roles.computer,
    seat === null && roles.watching,
    absenceOf(member),
  ];
  const manage = () => openSeating(place, (place.view && memberOf(place.view, id)) ?? member);
  return html(
    "li",
    { "data-member": id },
    namedFace(player),
    html("small", {}, about.filter(Boolean).join(" · ")),
    may.includes("manage") && iconButton("edit", text().manage(player.name), manage),
  );
}

/** @type {(view: RoomView, place: Place) => HTMLElement[]} */
function rows(view, place) {
  const order = (/** @type {MemberView} */ { seat }) => seat ?? view.seats;
  const here = present(view).sort((one, other) => order(one) - order(other));
  const free = view.seats - here.filter(({ seat }) => seat !== null).length;
  const people = here.map((member) => row(member, view, place));
  if (free === 0) return people;
  const add = () => place.send({ host: "add_computer" });
  const offer = button("quiet", add, icon("plus"), text().addComputer);
  const note = html("small", {}, text().free(free));
  return [...people, html("li", {}, note, view.may.includes("add-computer") && offer)];
}

/** @param {Place} place */
export function peopleList(place) {
  const element = html("ul", { class: "people" });
  return { element, show: (/** @type {RoomView} */ view) => redraw(element, rows(view, place)) };
}
