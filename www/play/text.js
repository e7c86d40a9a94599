import { counted, number, translated } from "../ui/i18n.js";

export const text = translated(
  {
    beforeDraw: "Pick the cards to exchange, then draw.",
    afterDraw: "That is your final hand.",
    /** @param {number} count */
    draw: (count) => (count === 0 ? "Draw no cards" : `Draw ${counted(count, "card")}`),
    deal: "Deal",
    /** @param {string} cards */
    dealt: (cards) => `Dealt: ${cards}.`,
    /** @param {string} cards */
    drew: (cards) => `Drew: ${cards}.`,
    ladder: "Ranks, best first",
    rules: "Rules",
    change: "Change",
    ace: "The ace",
    ruleSets: { "ace-low": "Ace-low rules", standard: "Standard rules" },
    joker: { label: "Joker", hint: "A 53rd card that stands for any other" },
    withJoker: "Joker is wild",
    withoutJoker: "No joker",
    appliedNow: "Applied to this hand.",
    /** @param {string} changes */
    fromNextDeal: (changes) => `From the next deal: ${changes}`,
    /** @param {string} category */
    wouldBe: (category) => `Under standard rules, this would be a ${category.toLowerCase()}.`,
    adoptStandard: "Use them from the next deal",
    setUp: "Set up a hand",
    cards: {
      label: "Cards",
      hint: "The first five are dealt, and any more are drawn in order. Write them as you like: As, H10, ♦K or jack of clubs.",
    },
    dealThese: "Deal these cards",
    coach: "Coach",
    hint: "Hint",
    choices: "All 32 choices",
    choicesHint: "The bright cards are kept. The figure is the points that this brings on average.",
    chances: { select: "Chances if you draw now", done: "The chances you took" },
    /** @type {(points: number) => string} */
    points: (points) => counted(points, "pt"),
    /** @type {(hold: string, points: string) => string} */
    outlook: (hold, points) => `Keeping ${hold} averages ${points} points.`,
    /** @type {(hold: string) => string} */
    wasBest: (hold) => `Best exchange: you kept ${hold}.`,
    /** @type {(hold: string, points: string) => string} */
    wasNotBest: (hold, points) =>
      `Keeping ${hold} averages ${points} points more than your choice.`,
    /** @type {(points: number) => string} */
    scored: (points) => `This hand: ${counted(points, "point")}.`,
    /** @type {(points: number, hands: number) => string} */
    total: (points, hands) => `Total: ${counted(points, "point")} in ${counted(hands, "hand")}.`,
    unscored: {
      "set-up": "A set-up hand scores nothing.",
      linked: "A linked hand scores nothing.",
      hinted: "A hinted hand scores nothing.",
      uncoached: "Scoring starts with the next hand.",
    },
  },
  {
    beforeDraw: "交換するカードを選んでください。",
    afterDraw: "この役で確定です。",
    draw: (count) => (count === 0 ? "交換せずに勝負" : `${count}枚交換する`),
    deal: "次を配る",
    dealt: (cards) => `手札：${cards}。`,
    drew: (cards) => `引いたカード：${cards}。`,
    ladder: "役の一覧（強い順）",
    rules: "ルール",
    change: "変更",
    ace: "エースの扱い",
    ruleSets: { "ace-low": "エースロー", standard: "標準ルール" },
    joker: { label: "ジョーカー", hint: "どのカードの代わりにもなる53枚目" },
    withJoker: "ジョーカーあり",
    withoutJoker: "ジョーカーなし",
    appliedNow: "この手札から適用しました。",
    fromNextDeal: (changes) => `次の手札から：${changes}`,
    wouldBe: (category) => `標準ルールなら${category}です。`,
    adoptStandard: "次の手札から標準ルールにする",
    setUp: "手札を指定",
    cards: {
      label: "カード",
      hint: "最初の5枚が手札になり、残りは順に引かれます。As、H10、♦K、クラブのJ などの書き方が使えます。",
    },
    dealThese: "このカードで配る",
    coach: "コーチ",
    hint: "ヒント",
    choices: "全32通り",
    choicesHint: "明るいカードを残します。数字はそのときの平均得点です。",
    chances: { select: "今交換したときの確率", done: "この交換での確率" },
    points: (points) => `${number(points)}点`,
    outlook: (hold, points) => `「${hold}」なら平均${points}点です。`,
    wasBest: (hold) => `最善の交換でした（${hold}）。`,
    wasNotBest: (hold, points) => `「${hold}」のほうが平均${points}点高くなります。`,
    scored: (points) => `今回${number(points)}点。`,
    total: (points, hands) => `合計${number(points)}点（${number(hands)}回）。`,
    unscored: {
      "set-up": "指定した手札は得点になりません。",
      linked: "リンクの手札は得点になりません。",
      hinted: "ヒントを見た手札は得点になりません。",
      uncoached: "次の手札から得点がつきます。",
    },
  },
);
