// What is wrong with the saving of a record, in words and with the way to put it right.

import { button } from "../ui/controls.js";
import { setWarnings } from "./notices.js";
import { openSavedData } from "./router.js";
import { text } from "./text.js";

/** @import { SaveNotice } from "../../pkg/draw_poker.js" */

/** @param {string} record A screen's name, or "preferences". */
export function recordTitle(record) {
  /** @type {Record<string, string>} */
  const titles = { ...text().screens, ...text().records };
  return titles[record] ?? text().settings;
}

/**
 * @param {string} record
 * @param {SaveNotice} notice
 * @returns {import("./notices.js").Warning}
 */
function warningOf(record, notice) {
  const action = () => button("outline", openSavedData, text().savedData);
  // Storage fails for every record at once, which needs saying only once.
  if (notice === "not-saving") {
    return { id: notice, message: () => text().notSaving, action, recurs: true };
  }
  const id = `${record} ${notice}`;
  const message = () =>
    record === "preferences"
      ? text().savedSettings[notice]
      : text().savedProgress[notice](recordTitle(record));
  return notice === "newer" ? { id, message, recurs: true } : { id, message, action };
}

/**
 * @param {string} record
 * @param {SaveNotice[]} notices All that is true of it now.
 */
export function warnAboutSaving(record, notices) {
  setWarnings(
    record,
    notices.map((notice) => warningOf(record, notice)),
  );
}
