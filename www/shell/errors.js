// The engine's refusals, in the player's language.

import { cardName } from "../cards/names.js";
import { byName, number, translated } from "../ui/i18n.js";

/** @param {string} range The least and the most, with a space between. */
const limits = (range) => range.split(" ").map((limit) => number(Number(limit)));

/**
 * @template {string} Reason
 * @param {Record<Reason, (subject: string) => string>} messages
 */
const byReason = (messages) => byName(messages);

export const text = translated(
  "errors",
  byReason({
    "bad-card": (piece) => `“${piece}” is not a card. Write cards like As, 10h or ♦K.`,
    "bad-row": (row) => `No hand can reach its row ${row}.`,
    "bad-value": (name) => `Its “${name}” is missing or not valid.`,
    "card-count": (found) =>
      found === "0" ? "Type some cards." : `That is ${found} cards, not five.`,
    "duplicate-card": (code) => `${cardName(code)} is there twice.`,
    "joker-not-in-game": () => "This game has no joker. Switch to one that does first.",
    "no-suits": () => "The suits are missing. Give each card one, as in Ks, Qh or ♦J.",
    "out-of-range": (range) => `Type a whole number from ${limits(range).join(" to ")}.`,
    "too-long": () => "That text is too long.",
    "unknown-option": (name) => `“${name}” does not belong in it.`,
    other: () => "That cannot be done right now.",
  }),
);

/**
 * Anything but a refusal is a bug, and is thrown on.
 * @param {unknown} error
 */
export function explain(error) {
  if (!(error instanceof Error && "reason" in error && "subject" in error)) throw error;
  const subject = [...String(error.subject)];
  const shortened = subject.length > 40 ? `${subject.slice(0, 40).join("")}…` : subject.join("");
  return (text()[String(error.reason)] ?? text().other)(shortened);
}
