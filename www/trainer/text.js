import { counted, number, translated } from "../ui/i18n.js";

/** @typedef {(words: string) => string} Phrase */
/** @typedef {(count: number) => string} Counted */
/** @typedef {(first: string, second: string) => string} Pairing */

export const text = translated(
  {
    tabsLabel: "Trainer",
    tabs: {
      play: "Game",
      drill: "Drill",
      progress: "Progress",
      analyse: "Analyse",
      pays: "Pays",
      card: "Card",
    },
    payTable: "Pay table",
    savedTables: "Your tables",
    games: {
      "jacks-or-better": "Jacks or Better 9/6",
      "jacks-or-better-8-5": "Jacks or Better 8/5",
      "tens-or-better": "Tens or Better 6/5",
      bonus: "Bonus Poker 8/5",
      "double-bonus": "Double Bonus 10/7",
      "double-double-bonus": "Double Double Bonus 9/6",
      "triple-double-bonus": "Triple Double Bonus 9/7",
      "aces-and-eights": "Aces and Eights 8/5",
      "deuces-wild": "Deuces Wild, full pay",
      "deuces-wild-nsu": "Deuces Wild, Not So Ugly",
      "joker-kings": "Joker Poker, kings or better",
      "joker-two-pair": "Joker Poker, two pair or better",
    },
    wildDeuces: "Twos are wild",
    wildJoker: "Joker is wild",

    ready: "Video poker",
    howToPlay: "Deal, pick the cards to keep, then draw. A coach checks every hold.",
    pickHolds: "Pick the cards to keep, then draw.",
    steps: { deal: "Deal", draw: "Draw", refill: "Free refill" },
    drawAnyway: "Draw anyway",
    fix: "Fix it",
    /** @type {Phrase} */
    nowHeld: (cards) => `Now holding ${cards || "no cards"}.`,
    credits: "Credits",
    playMoney: "Play credits only. No real money.",
    bet: "Bet (coins)",
    coins: "Coins",
    changing: "Your new bet or game starts with the next deal.",
    coach: "Coach",
    coaching: { warn: "Warn first", review: "Review after", silent: "Silent" },
    /** @type {Counted} */
    pays: (coins) => ` pays ${number(coins)}`,
    /** @type {Phrase} */
    tooLow: (lowest) => `: pay starts at ${lowest.toLowerCase()}`,
    /** @type {Record<string, string | undefined>} */
    lowest: { "jacks-or-better": "jacks", "tens-or-better": "tens", "kings-or-better": "kings" },

    /** @type {Phrase} */
    correct: (hold) => `Correct: you kept ${hold}.`,
    /** @type {Phrase} */
    corrected: (hold) => `Corrected: you kept ${hold}.`,
    severity: { tiny: "Tiny slip", small: "Small mistake", large: "Big mistake" },
    /** @type {(severity: string, hold: string, cost: string) => string} */
    mistake: (severity, hold, cost) => `${severity}: keeping ${hold} is worth ${cost} coins more.`,
    yours: "Yours",
    best: "Best",
    /** @type {Pairing} */
    averages: (whose, coins) => `${whose}: ${coins} coins`,
    why: "What differs",

    check: "Check",
    nextDrill: "Next hand",
    closeCalls: "A close decision. Which cards would you keep?",
    /** @type {Counted} */
    drillsLeft: (count) => `Practising your mistakes: ${counted(count, "right answer")} to go.`,
    drillsDone: "All put right. Close decisions come next.",
    aboutDrills: "Drills leave your credits and progress alone.",

    record: "Your record on this table",
    noHands: "Nothing yet. Play a few hands, and your accuracy, luck and mistakes will show here.",
    hands: "Hands",
    /** @type {Counted} */
    handCount: (count) => counted(count, "hand"),
    accuracy: "Accuracy",
    givenUp: "Return given up",
    luck: "Luck (coins)",
    actual: "Credits won",
    expected: "Expected for your play",
    /** @type {Pairing} */
    chartSummary: (actual, expected) => `Credits won: ${actual}. Expected: ${expected}.`,
    aboutChart:
      "The dashed line is your skill against this table, and the gap to the solid one is luck. A hold counts against your accuracy even if you fix it after a warning.",
    reset: "Reset progress",
    resetWarning: "Your record and drills for this table will be erased. Your credits stay.",
    mistakes: "Mistakes, costliest first",
    noMistakes: "None so far.",
    /** @type {Pairing} */
    keptOver: (kept, best) =>
      kept === best ? `Chose the wrong way to keep ${kept}` : `Kept ${kept} over ${best}`,
    kind: "Kind",
    times: "Times",
    drillThese: "Drill these",

    pickCards: "Pick five cards",
    typeCards: "Or type them",
    allHolds: "All 32 holds",
    needFive: "They appear here once you have five cards.",
    /** @type {Counted} */
    valuesFor: (bet) => `Average coins won on a bet of ${bet}. Open a hold to see its outcomes.`,

    /** @type {Phrase} */
    rowsOf: (game) => `The rows are those of ${game}. Change the pays to match a machine.`,
    unit: "Pays are for",
    units: ["Five coins, as on a machine", "Each coin of the five"],
    badPay: [
      "Type a whole number from 0 to 500,000. The last good pay still stands.",
      "Type 0 to 100,000, in steps of 0.2. The last good pay still stands.",
    ],
    returnRate: "Return with perfect play",
    variance: "Variance",
    saveTitle: "Save as your own table",
    name: "Name",
    save: "Save",
    saved: "Saved, and chosen for the next deal.",
    badName: "Give it a name of up to 60 characters. You can keep up to 50 tables.",
    replace: "Replace",
    /** @type {Phrase} */
    replaceWarning: (name) => `You already have a table called “${name}”.`,
    remove: "Delete",
    /** @type {Phrase} */
    removeWarning: (name) => `“${name}” will be deleted.`,

    anHour: "Cost of an hour",
    coinValue: "Coin value",
    badCoin: "Type 0.01 to 1,000,000.",
    handsAnHour: "Hands an hour",
    houseEdge: "Lost to the house",
    playerEdge: "Won from the house",
    ownMistakes: "Lost to mistakes",
    /** @type {Phrase} */
    aboutHour: (rate) =>
      `Money an hour on average, in the coin’s currency, at five coins a hand. ${rate ? `Your mistakes give up ${rate} on the table chosen above.` : "Play some hands to see what your mistakes cost."}`,
  },
  {
    tabsLabel: "トレーナー",
    tabs: {
      play: "実戦",
      drill: "ドリル",
      progress: "成績",
      analyse: "分析",
      pays: "配当",
      card: "戦略表",
    },
    payTable: "配当表",
    savedTables: "保存した配当表",
    games: {
      "jacks-or-better": "ジャックス・オア・ベター 9/6",
      "jacks-or-better-8-5": "ジャックス・オア・ベター 8/5",
      "tens-or-better": "テンズ・オア・ベター 6/5",
      bonus: "ボーナスポーカー 8/5",
      "double-bonus": "ダブルボーナス 10/7",
      "double-double-bonus": "ダブルダブルボーナス 9/6",
      "triple-double-bonus": "トリプルダブルボーナス 9/7",
      "aces-and-eights": "エース・アンド・エイト 8/5",
      "deuces-wild": "デュースワイルド（フルペイ）",
      "deuces-wild-nsu": "デュースワイルド（NSU）",
      "joker-kings": "ジョーカーポーカー（K以上）",
      "joker-two-pair": "ジョーカーポーカー（ツーペア以上）",
    },
    wildDeuces: "2はワイルド",
    wildJoker: "ジョーカーあり",

    ready: "ビデオポーカー",
    howToPlay: "配ってから、残すカードを選んでドローします。コーチが毎回チェックします。",
    pickHolds: "残すカードを選んでドローします。",
    steps: { deal: "配る", draw: "ドロー", refill: "無料で補充" },
    drawAnyway: "このままドロー",
    fix: "直す",
    nowHeld: (cards) => (cards ? `${cards}を残します。` : "全部交換します。"),
    credits: "クレジット",
    playMoney: "遊び用のクレジットです。本物のお金は使いません。",
    bet: "賭けるコイン",
    coins: "コイン",
    changing: "賭け金やゲームの変更は次の手札からです。",
    coach: "コーチ",
    coaching: { warn: "先に警告", review: "後で解説", silent: "なし" },
    pays: (coins) => `　配当${number(coins)}`,
    tooLow: (lowest) => `（配当は${lowest}から）`,
    lowest: {
      "jacks-or-better": "Jのペア",
      "tens-or-better": "10のペア",
      "kings-or-better": "Kのペア",
    },

    correct: (hold) => `正解です（${hold}）。`,
    corrected: (hold) => `修正しました（${hold}）。`,
    severity: { tiny: "わずかな差", small: "小さなミス", large: "大きなミス" },
    mistake: (severity, hold, cost) => `${severity}：「${hold}」を選ぶと${cost}コイン得です。`,
    yours: "あなた",
    best: "最善",
    averages: (whose, coins) => `${whose}：${coins}コイン`,
    why: "差が出る役",

    check: "答え合わせ",
    nextDrill: "次の問題",
    closeCalls: "きわどい手札です。どれを残しますか？",
    drillsLeft: (count) => `間違えた形の復習です。あと${number(count)}問正解で終了。`,
    drillsDone: "復習が終わりました。次からはきわどい手札です。",
    aboutDrills: "ドリルはクレジットや成績に影響しません。",

    record: "この配当表での成績",
    noHands: "まだ記録がありません。実戦で遊ぶと、正解率、運、ミスがここに表示されます。",
    hands: "回数",
    handCount: (count) => `${number(count)}回`,
    accuracy: "正解率",
    givenUp: "失った還元率",
    luck: "運（コイン）",
    actual: "実際の収支",
    expected: "腕前どおりの収支",
    chartSummary: (actual, expected) => `実際の収支は${actual}、期待値は${expected}。`,
    aboutChart:
      "破線が腕前、実線との差が運です。警告の後で直した場合も、正解率の上ではミスに数えます。",
    reset: "成績をリセット",
    resetWarning: "この配当表の成績とドリルを消去します。クレジットは残ります。",
    mistakes: "ミス（損の大きい順）",
    noMistakes: "まだありません。",
    keptOver: (kept, best) =>
      kept === best ? `「${kept}」の選び方を間違えた` : `「${best}」ではなく「${kept}」を選んだ`,
    kind: "種類",
    times: "回数",
    drillThese: "ドリルで復習",

    pickCards: "カードを5枚選ぶ",
    typeCards: "入力もできます",
    allHolds: "全32通り",
    needFive: "5枚そろうとここに表示されます。",
    valuesFor: (bet) => `${bet}枚賭けでの平均配当です。行を開くと内訳が見られます。`,

    rowsOf: (game) => `役の構成は${game}です。実際の台に合わせて配当を変えられます。`,
    unit: "配当の単位",
    units: ["5枚賭け（台の表示）", "1枚あたり"],
    badPay: [
      "0〜500,000の整数を入力してください。直前の値のままです。",
      "0〜100,000を0.2刻みで入力してください。直前の値のままです。",
    ],
    returnRate: "最善手での還元率",
    variance: "分散",
    saveTitle: "保存して遊ぶ",
    name: "名前",
    save: "保存",
    saved: "保存しました。次の手札から使います。",
    badName: "60文字以内の名前をつけてください。保存できるのは50件までです。",
    replace: "上書き",
    replaceWarning: (name) => `「${name}」という配当表がすでにあります。`,
    remove: "削除",
    removeWarning: (name) => `「${name}」を削除します。`,

    anHour: "1時間あたりの損失",
    coinValue: "コイン1枚の額",
    badCoin: "0.01〜1,000,000を入力してください。",
    handsAnHour: "1時間の回数",
    houseEdge: "店の取り分",
    playerEdge: "あなたの得",
    ownMistakes: "ミスによる損",
    aboutHour: (rate) =>
      `5枚賭けでの平均で、単位はコインの通貨です。${rate ? `上で選んだ配当表では、ミスで${rate}を失っています。` : "実戦で遊ぶと、ミスによる損も表示されます。"}`,
  },
);
