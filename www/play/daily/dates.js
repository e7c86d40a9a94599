// Dates are text such as "2026-12-25", which belongs to no time zone. `Date` reads it as UTC.

import { language } from "../../ui/i18n.js";

/** @type {(year: number, month: number, day: number) => string} The month is from 0, and may overflow. */
const dateOf = (year, month, day) =>
  new Date(Date.UTC(year, month, day)).toISOString().slice(0, 10);

/** By the player's own clock. */
export function today() {
  const now = new Date();
  return dateOf(now.getFullYear(), now.getMonth(), now.getDate());
}

/**
 * The first of a month, this many after the date's own.
 * @param {string} date
 * @param {number} months
 */
export function monthFrom(date, months) {
  const from = new Date(date);
  return dateOf(from.getUTCFullYear(), from.getUTCMonth() + months, 1);
}

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} [options]
 */
export function dateName(date, options = { dateStyle: "medium" }) {
  return new Date(date).toLocaleDateString(language(), { ...options, timeZone: "UTC" });
}
