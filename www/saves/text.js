import { translated } from "../ui/i18n.js";

export const text = translated("saves", {
  about: "Settings and all progress go into one file, to keep or to take to another browser.",
  exportAll: "Export",
  importAll: "Import",
  tooBig: "That file is over 5 MB, which no export is. Nothing was changed.",
  unreadable: "The browser could not open that file. Nothing was changed.",
  notASave: "That is not a Draw Poker export, or it has been cut short. Nothing was changed.",
  nothing: "That file has nothing that can be imported.",
  noRoom: "This browser's storage is blocked or full. Nothing was changed.",
  /** @type {(names: string[]) => string} */
  replaces: (names) => `This replaces what is saved here for: ${names.join(", ")}.`,
  /** @type {(name: string, newer: boolean) => string} */
  leftOut: (name, newer) =>
    `${name} is ${newer ? "from a newer version" : "damaged"} in the file, and is left out.`,
  setAside: "These saves are kept, but are not in use.",
  /** @type {(name: string, number: number) => string} */
  asideTitle: (name, number) => `${name}, copy ${number}`,
  cannotBeRead: "This version cannot read it.",
  restore: "Restore",
  /** @type {(name: string) => string} */
  restoreWarning: (name) => `What is saved now for ${name} will be set aside in its place.`,
  download: "Download",
  discard: "Delete",
  /** @type {(title: string) => string} */
  discardWarning: (title) => `“${title}” will be deleted. This cannot be undone.`,
  erase: "Erase all progress",
  eraseWarning:
    "Every screen starts afresh, and saved pay tables and set-aside saves go too. This cannot be undone.",
});
