/** @type {Translation["strategy"]} */
export const strategy = {
  working: "すべての配り方を計算中…",
  ready: "戦略表ができました。",
  failed: "戦略表を作れませんでした。再読み込みしてください。",
  cardReturn: "この表の還元率",
  perfectReturn: "最善手の還元率",
  print: "印刷",
  pays: (pays) => `5枚賭け、配当 ${pays}。還元率はすべての配り方から求めた正確な値です。`,
  howToRead:
    "上から見て、最初に当てはまる行のカードを残します。2通りあるときは高いカードを残します。同じスートのカードは、狙える最も強いフラッシュの行だけに数えます。",
  highCards: (ranks) => `ハイカードは ${ranks} です。`,
  aboutGaps: (deuces) =>
    `「すき間」は 7-8-9 が0、6-8-9 が1、5-8-9 が2です。端で伸ばせない分も数えます（${deuces ? "4-5-6 は1、3-4-5 は2" : "2-3-4 は1、A-2-3 は2"}）。`,
  withKicker: (set, kickers) => `${set}に${kickers}を添える`,
  withWilds: (count) => (count === 0 ? "ワイルドなし" : `ワイルド${count}枚（必ず残す）`),
  allFive: "5枚とも残す",
  or: "／",
  gaps: (count) => (count === 0 ? "すき間なし" : `すき間${count}`),
  aceLow: "Aを1として使う",
  draw: (gaps, highs) =>
    [gaps, highs.length > 0 && `ハイ${highs.join("か")}枚`].filter(Boolean).join("・"),

  givesUp: (points) => `最善手との差は${points}ポイントです。`,
  exceptions: (count) => `上級者向け：例外${count}件`,
  aboutExceptions: (points) =>
    `例外も使うと、最善手との差は${points}ポイントになります。上の表で残すカードを決めてから、最初に当てはまる例外に従います。残すカードが1つのスートで、同じスートを捨てることを「フラッシュペナルティ」、ストレートに使えるカードを捨てることを「ストレートペナルティ」と呼びます。`,
  insteadOf: (usual, detail, clues) =>
    `${usual}${detail && `（${detail}）`}の代わりに${clues.length > 0 ? `。条件：${clues.join("、")}` : ""}`,
  penalties: {
    "usual-flush-penalty": (has) => `元の手にフラッシュペナルティ${has ? "あり" : "なし"}`,
    "usual-straight-penalty": (has) => `元の手にストレートペナルティ${has ? "あり" : "なし"}`,
    "own-flush-penalty": (has) => `この手にフラッシュペナルティ${has ? "あり" : "なし"}`,
    "own-straight-penalty": (has) => `この手にストレートペナルティ${has ? "あり" : "なし"}`,
  },
  hasRank: (rank, has) => `手札に${rank}が${has ? "ある" : "ない"}`,
};
