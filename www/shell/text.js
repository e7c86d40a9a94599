import { translated } from "../ui/i18n.js";

export const text = translated("shell", {
  title: "Draw Poker",
  screens: {
    play: "Play",
    daily: "Daily ten",
    trainer: "Video poker",
    table: "Table",
    room: "Friends",
    learn: "Learn",
    circuit: "The Circuit",
    puzzles: "Puzzles",
    rating: "Your rating",
    study: "Study",
    deck: "Deck",
    janken: "Janken",
  },
  more: "More",
  records: {
    imported: "Imported hands",
    lessons: "Lessons",
    circuit: "Circuit",
    rating: "Rating",
    coach: "Table coach",
    trip: "Trip planner",
  },
  loading: "Loading…",
  loadingSlowly: "This is taking longer than it should. Check your connection.",
  loadingFailed: "This part of the game could not be loaded. Check your connection.",
  retry: "Retry",
  settings: "Settings",
  fourColours: { label: "Four-colour deck", hint: "Blue diamonds and green clubs" },
  sound: { label: "Sound", hint: "For cards, chips and wins" },
  shortcuts: {
    label: "Keyboard shortcuts",
    hint: "1 to 5 mark cards. Enter or Space presses the main button.",
  },
  privacy: "Your progress stays in this browser. There is no account, tracking or real money.",
  savedData: "Saved data",
  updateReady: "A new version is ready. It starts once you have closed the game in every tab.",
  link: { copy: "Copy link", copied: "Link copied" },
  code: { copy: "Copy code", copied: "Code copied" },
  /** @param {string} code */
  codeMessage: (code) =>
    `In Draw Poker, choose Settings, then “Open a link or code”, and paste: ${code}`,
  share: { copy: "Share", copied: "Copied, ready to paste" },
  copyByHand: "The browser would not copy it for you. Here it is:",
  openLink: "Open a link or code",
  pasteLink: "Paste what you were sent",
  open: "Open",
  noLink: "There is no Draw Poker link or code in that. Paste the whole of it.",
  outcomes: {
    imported: "The file has been imported.",
    erased: "All progress has been erased.",
    restored: "The save has been restored.",
    undone: "That has been undone.",
  },
  undo: {
    verb: "Undo",
    /** @param {string} verb */
    done: (verb) => `Done: ${verb}.`,
    noRoom: "This browser has no room to keep a copy, so this cannot be undone.",
  },
  /** @param {string} cause */
  badLink: (cause) => `That link is damaged, so nothing was changed. ${cause} Ask for it again.`,
  notSaving:
    "This browser's storage is blocked or full. You can play on, but a reload will lose your progress.",
  /** @type {Record<"damaged" | "newer" | "restorable", (screen: string) => string>} */
  savedProgress: {
    damaged: (screen) => `The ${screen} save was damaged, and has been set aside.`,
    newer: (screen) =>
      `The ${screen} save is from a newer version of the game, and is safe. What you play there in this tab is not saved.`,
    restorable: (screen) => `A ${screen} save that was set aside can be restored.`,
  },
  savedSettings: {
    damaged: "Your settings were damaged, and have been set aside. Your progress is not affected.",
    newer:
      "Your settings are from a newer version of the game. Changes to them in this tab are not saved.",
    restorable: "Settings that were set aside can be restored.",
  },
});
