// The people and computer players of a room, as its view gives them.

import { text } from "./text.js";

/** @import { MemberView, RoomView } from "../../../pkg/draw_poker.js" */

/** @type {(view: RoomView, id: number | null) => MemberView | undefined} */
export const memberOf = ({ members }, id) => members.find((member) => member.id === id);

/** @param {RoomView} view */
export const self = (view) => /** @type {MemberView} */ (memberOf(view, view.you));

/** @param {RoomView} view */
export const present = ({ members }) => members.filter(({ presence }) => presence !== "gone");

/**
 * Why a member is not taking their turns, or nothing.
 * @param {MemberView | undefined} member
 */
export function absenceOf(member) {
  if (member?.presence === "gone") return text().absences.gone;
  if (member?.online === false) return text().absences.offline;
  return member?.presence === "sitting-out" ? text().absences.sittingOut : "";
}
