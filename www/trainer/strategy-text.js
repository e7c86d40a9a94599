import { counted, translated } from "../ui/i18n.js";

export const text = translated(
  {
    working: "Working through every deal…",
    ready: "The strategy card is ready.",
    failed: "The card could not be worked out. Reload and try again.",
    cardReturn: "Following this card",
    perfectReturn: "Perfect play",
    print: "Print",
    /** @type {(pays: string) => string} */
    pays: (pays) => `For five coins paying ${pays}. Both returns are exact, over every deal.`,
    howToRead:
      "Keep the first line that your hand can make. If it can in two ways, keep the higher cards. Cards of one suit count only as the best flush that they could become.",
    /** @type {(ranks: string) => string} */
    highCards: (ranks) => `High cards are ${ranks}.`,
    /** @type {(deuces: boolean) => string} */
    aboutWays: (deuces) =>
      `“Ways” counts the straights that the cards fit${deuces ? " without a 2" : ""}: 7-8-9 has three, 6-8-9 two, and 5-8-9 one.`,
    aboutKickers: "A kicker is an A, 2, 3 or 4.",
    /** @type {(count: number) => string} */
    withWilds: (count) =>
      count === 0 ? "With no wild card" : `With ${counted(count, "wild card")} (always keep)`,
    allFive: "keep all five",
    anyOther: "any not listed above",
    or: "; ",
    /** @type {(ways: number | null, highs: number[]) => string} */
    draw: (ways, highs) =>
      [
        ways !== null && counted(ways, "way"),
        highs.length > 0 && `${highs.join(" or ")} high ${highs.join() === "1" ? "card" : "cards"}`,
      ]
        .filter(Boolean)
        .join(", "),
  },
  {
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
  },
);
