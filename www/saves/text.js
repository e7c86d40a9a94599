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
  setAside: "These saves could not be read, and were set aside. A newer version may read them.",
  /** @type {(name: string) => string} */
  download: (name) => `Download the ${name} save`,
  erase: "Erase all progress",
  eraseWarning:
    "Every screen starts afresh, and saved pay tables and set-aside saves go too. This cannot be undone.",
});
