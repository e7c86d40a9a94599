import { rankLetter } from "../../cards/names.js";

/** @type {Translation["names"]} */
export const names = {
  joker: "ジョーカー",
  suits: { s: "スペード", h: "ハート", d: "ダイヤ", c: "クラブ" },
  card: (rank, suit) => `${suit}の${rankLetter(rank)}`,
  comma: "、",
  and: "と",
  categories: {
    "five-of-a-kind": "ファイブカード",
    "royal-flush": "ロイヤル\u200bストレートフラッシュ",
    "straight-flush": "ストレートフラッシュ",
    "four-of-a-kind": "フォーカード",
    "full-house": "フルハウス",
    flush: "フラッシュ",
    straight: "ストレート",
    "three-of-a-kind": "スリーカード",
    "two-pair": "ツーペア",
    "one-pair": "ワンペア",
    "high-card": "ノーペア",
  },
  details: {
    set: (a) => `（${rankLetter(a)}）`,
    pairs: (a, b) => `（${rankLetter(a)}と${rankLetter(b)}）`,
    house: (a, b) => `（${rankLetter(a)}と${rankLetter(b)}）`,
    high: (a) => `（${rankLetter(a)}ハイ）`,
    card: (a) => `（${rankLetter(a)}ハイ）`,
  },
  aceRule: {
    "ace-low": "Aは1：10-J-Q-K-Aはストレート不成立",
    standard: "Aは最強（A-2-3-4-5では1）",
  },
};
