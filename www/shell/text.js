import { translated } from "../ui/i18n.js";

export const text = translated("shell", {
  title: "Draw Poker",
  screens: { play: "Play", trainer: "Trainer", table: "Table", deck: "Deck", janken: "Janken" },
  loading: "Loading…",
  loadingSlowly: "This is taking longer than it should. Check your connection.",
  loadingFailed: "This part of the game could not be loaded. Check your connection.",
  retry: "Retry",
  settings: "Settings",
  fourColours: { label: "Four-colour deck", hint: "Blue diamonds and green clubs" },
  shortcuts: {
    label: "Keyboard shortcuts",
    hint: "1 to 5 mark cards. Enter or Space presses the main button.",
  },
  privacy: "Everything stays in this browser. There is no account, tracking or real money.",
  savedData: "Saved data",
  rescue: "Download it",
  updateReady: "A new version is ready. It starts once you have closed the game in every tab.",
  link: { copy: "Copy link", copied: "Link copied" },
  code: { copy: "Copy code", copied: "Code copied" },
  /** @param {string} code */
  codeMessage: (code) =>
    `In Draw Poker, choose Settings, then “Open a link or code”, and paste: ${code}`,
  copyByHand: "The browser would not copy it for you. Here it is:",
  openLink: "Open a link or code",
  pasteLink: "Paste what you were sent",
  open: "Open",
  noLink: "There is no Draw Poker link or code in that. Paste the whole of it.",
  outcomes: {
    imported: "The file has been imported.",
    erased: "All progress has been erased.",
    restored: "The save has been restored.",
  },
  /** @param {string} cause */
  badLink: (cause) => `That link is damaged, so nothing was changed. ${cause} Ask for it again.`,
  saving: {
    "not-saving":
      "This browser's storage is blocked or full. You can play on, but a reload will lose your progress.",
    damaged: "Your saved game was damaged. It has been set aside, and a new one has begun.",
    newer:
      "Your saved game is from a newer version. It has been set aside, and this is a fresh start.",
    superseded:
      "A newer version of the game is open in another tab. This tab no longer saves, so play on there.",
  },
});
