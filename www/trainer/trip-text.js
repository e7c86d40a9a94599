import { counted, translated } from "../ui/i18n.js";

/** @typedef {(words: string) => string} Phrase */

export const text = translated("trip", {
  title: "Your trip",
  bankroll: "Money you bring",
  badBankroll: "Type a sum that covers 1 to 100,000 rounds’ bets.",
  length: "How long",
  badLength: "Type a length that comes to 1 to 100,000 rounds.",
  countedIn: "Counted in",
  units: { hours: "Hours", rounds: "Rounds" },
  roundsAnHour: "Rounds an hour",
  risk: "Chance of going bust that you would accept",

  outlook: "What to expect",
  incomplete: "Correct the marked figure to see the answer.",
  working: "Working through every way that it can go…",
  cancel: "Cancel",
  cancelled: "Cancelled.",
  failed: "The trip could not be worked out.",
  again: "Work it out",
  /** @type {(sum: string, risk: string) => string} */
  bring: (sum, risk) => `Bring ${sum} to keep the chance of going bust to ${risk}.`,
  /** @type {(sum: string, rounds: string, bet: string) => string} */
  withBankroll: (sum, rounds, bet) => `With ${sum}, over ${rounds} at ${bet} each:`,
  /** @type {(count: number) => string} */
  rounds: (count) => counted(count, "round"),
  bust: "Going bust",
  ahead: "Finishing ahead",
  expectedLoss: "Expected loss",
  expectedGain: "Expected gain",
  bustSoFar: "Chance of being bust by then (%)",
  /** @type {Phrase} */
  mistakes: (sum) => `Your recorded mistakes on this table would add ${sum} to the loss.`,
  noRecord: "Play some hands on this table to see what your own mistakes would add.",
  /** @type {Phrase} */
  assumes: (wagered) =>
    `Computed for perfect play at five coins a hand, in the coin’s currency. Bust is having less than a round’s bet. The expected figure is for betting all ${wagered}, as if the money could not run out.`,
});
