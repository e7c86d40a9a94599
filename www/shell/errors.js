// The engine's refusals, in the player's language.

import { cardName } from "../cards/names.js";
import { number, translated } from "../ui/i18n.js";

/** @typedef {Record<string, ((subject: string) => string) | undefined>} Reasons */

/** @param {string} subject The least and the most, with a space between. */
const limits = (subject) => subject.split(" ").map((limit) => number(Number(limit)));

const reasons = translated(
  /** @type {Reasons} */ ({
    "bad-card": (piece) => `“${piece}” is not a card. Write cards like As, 10h or ♦K.`,
    "bad-value": (name) => `Its “${name}” is missing or not valid.`,
    "card-count": (found) =>
      found === "0" ? "Type some cards." : `That is ${found} cards, not five.`,
    "duplicate-card": (code) => `${cardName(code)} is there twice.`,
    "joker-not-in-game": () => "This game has no joker. Switch to one that does first.",
    "out-of-range": (range) => `Type a whole number from ${limits(range).join(" to ")}.`,
    "too-long": () => "That text is too long.",
    "unknown-option": (name) => `“${name}” does not belong in it.`,
    other: () => "That cannot be done right now.",
  }),
  {
    "bad-card": (piece) =>
      `「${piece}」をカードとして読めません。As、H10、ダイヤのK のように入力してください。`,
    "bad-value": (name) => `「${name}」がないか、正しくありません。`,
    "card-count": (found) =>
      found === "0" ? "カードを入力してください。" : `5枚ではなく${found}枚あります。`,
    "duplicate-card": (code) => `${cardName(code)}が2回入っています。`,
    "joker-not-in-game": () =>
      "ジョーカーなしのゲームです。先にジョーカーありに切り替えてください。",
    "out-of-range": (range) => `${limits(range).join("〜")}の整数を入力してください。`,
    "too-long": () => "入力が長すぎます。",
    "unknown-option": (name) => `「${name}」は使えない項目です。`,
    other: () => "今はその操作はできません。",
  },
);

/**
 * Anything but a refusal is a bug, and is thrown on.
 * @param {unknown} error
 */
export function explain(error) {
  if (!(error instanceof Error && "reason" in error && "subject" in error)) throw error;
  const subject = [...String(error.subject)];
  const shortened = subject.length > 40 ? `${subject.slice(0, 40).join("")}…` : subject.join("");
  return (reasons()[String(error.reason)] ?? reasons().other)?.(shortened) ?? error.message;
}
