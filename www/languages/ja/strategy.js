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
  aboutWays: (deuces) =>
    `「通り」は、そのカードで作れる${deuces ? "（2を含まない）" : ""}ストレートの数です（7-8-9は3、6-8-9は2、5-8-9は1）。`,
  aboutKickers: "「＋1枚」は A、2、3、4 のいずれかです。",
  withWilds: (count) => (count === 0 ? "ワイルドなし" : `ワイルド${count}枚（必ず残す）`),
  allFive: "5枚とも残す",
  anyOther: "上の行にないもの",
  or: "／",
  draw: (ways, highs) =>
    [ways !== null && `${ways}通り`, highs.length > 0 && `ハイ${highs.join("か")}枚`]
      .filter(Boolean)
      .join("・"),
};
