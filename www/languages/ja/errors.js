import { cardName } from "../../cards/names.js";
import { number } from "../../ui/i18n.js";

/** @param {string} range The least and the most, with a space between. */
const limits = (range) => range.split(" ").map((limit) => number(Number(limit)));

/** @type {Translation["errors"]} */
export const errors = {
  "bad-card": (piece) =>
    `「${piece}」をカードとして読めません。As、H10、ダイヤのK のように入力してください。`,
  "bad-row": (row) => `${row}行目の役に当てはまる手札がありません。`,
  "bad-value": (name) => `「${name}」がないか、正しくありません。`,
  "card-count": (found) =>
    found === "0" ? "カードを入力してください。" : `5枚ではなく${found}枚あります。`,
  "duplicate-card": (code) => `${cardName(code)}が2回入っています。`,
  "joker-not-in-game": () => "ジョーカーなしのゲームです。先にジョーカーありに切り替えてください。",
  "no-suits": () => "スートがありません。Ks、Qh、ダイヤのJ のように1枚ずつスートをつけてください。",
  "out-of-range": (range) => `${limits(range).join("〜")}の整数を入力してください。`,
  "too-long": () => "入力が長すぎます。",
  "unknown-option": (name) => `「${name}」は使えない項目です。`,
  other: () => "今はその操作はできません。",
};
