// What a seat is called, by its place from the button's left.

import { text as tableText } from "../../table/text.js";
import { text } from "./text.js";

/**
 * In full, and as it heads a column.
 * @type {(place: number, seats: number, hasBlinds: boolean) => [string, string]}
 */
export function seatNames(place, seats, hasBlinds) {
  const blinds = hasBlinds ? 2 : 0;
  const fromButton = seats - 1 - place;
  if (fromButton > 0 && place < blinds) {
    // Heads-up, the button posts the small blind.
    const blind = seats === 2 ? 1 : place;
    return [tableText().blindNames[blind], text().shortBlinds[blind]];
  }
  if (fromButton < text().seats.length)
    return [text().seats[fromButton], text().shortSeats[fromButton]];
  return [text().early(place - blinds), text().shortEarly(place - blinds)];
}
