import { number, translated } from "../../ui/i18n.js";

/** @typedef {(words: string) => string} Phrase */

export const text = translated("editor", {
  about: "Choose the nearest game above, then change it to match your machine.",
  paste: "Paste or type its pays",
  pasteExample: "9/6, or the whole list",
  usePasted: "Use",
  /** @type {(rows: number) => string} */
  badPaste: (rows) =>
    `Give all ${number(rows)} pays, in either order. Or start from the full house (9/6 or 10/7/5), or with wild twos from the wild royal (25/15/9/5/3).`,
  unit: "Pays are for",
  units: ["Five coins, as on a machine", "Each coin of the five"],
  badPay: ["Type a whole number from 0 to 500,000.", "Type 0 to 100,000, in steps of 0.2."],
  /** @type {(rule: string, pay: string) => string} */
  nearest: (rule, pay) => `${rule} The nearest is ${pay}.`,
  /** @type {(row: string, up: boolean) => string} */
  step: (row, up) => `${up ? "More" : "Less"} for ${row}`,
  returnRate: "Return with perfect play",
  variance: "Variance",
  doubtful:
    "No real machine returns this. Are the pays upside down, or for another number of coins?",
  askBreakEven: "A progressive? Find the royal that breaks even",
  /** @type {(five: string, each: string) => string} */
  breakEven: (five, each) =>
    `It breaks even when the royal pays ${five} for five coins (${each} each).`,
  neverEven: "No royal up to 500,000 coins makes it break even.",

  arrange: "Change the rows or wild cards",
  wild: "Wild cards",
  wilds: { none: "None", deuces: "Twos", joker: "A joker", "deuces-and-joker": "Twos and a joker" },
  aboutOrder: "A hand is paid by the first row that it fits, whatever the others pay.",
  /** @type {Phrase} */
  raise: (row) => `Move ${row} up`,
  /** @type {Phrase} */
  lower: (row) => `Move ${row} down`,
  /** @type {Phrase} */
  removeRow: (row) => `Remove ${row}`,
  unreachable: {
    impossible: "No hand can make this row with these wild cards. Remove it, or change them.",
    covered: "The rows above take every hand that fits this one. Move it up, or remove it.",
  },
  addRow: "Add a row",
  hand: "Hand",
  ranks: { label: "Only of these ranks", hint: "Such as A, 2-4 or J Q K" },
  kicker: { label: "Only with this fifth card", hint: "The kicker, written in the same way" },
  anyRank: "Any",
  badRanks: "Write ranks from A, 2 to 10, J, Q and K, such as 2-4 or J Q K.",
  payFor: ["Pay for five coins", "Pay for each coin"],
  add: "Add",
  tooManyRows: "A machine has at most 24 rows.",

  saveTitle: "Save as your own table",
  name: "Name",
  save: "Save",
  standing: {
    preset: "",
    saved: "Saved, and chosen for the next deal.",
    linked: "From a link. You can play it now, and saving keeps it past the next link.",
  },
  unsaved: "Save these changes to play them.",
  badName: "Give it a name of up to 60 characters. You can keep up to 50 tables.",
  replace: "Replace",
  /** @type {Phrase} */
  replaceWarning: (name) => `You already have a table called “${name}”.`,
  remove: "Delete",
  /** @type {Phrase} */
  removeWarning: (name) => `“${name}” will be deleted.`,

  anHour: "Cost of an hour",
  houseEdge: "Lost to the house",
  playerEdge: "Won from the house",
  ownMistakes: "Lost to mistakes",
  /** @type {Phrase} */
  aboutHour: (rate) =>
    `Money an hour on average, in the coin’s currency, at five coins a hand. ${rate ? `Your mistakes give up ${rate} on the table chosen above.` : "Play some hands to see what your mistakes cost."}`,
});
