/** @type {Translation["deck"]} */
export const deck = {
  shuffle: "シャッフル",
  sort: "順に並べる",
  joker: "ジョーカー",
  state: (shuffled, left, size) =>
    `${shuffled ? "シャッフル済み" : "順番どおり"}、${size}枚中 残り${left}枚。`,
  pick: "カードを選ぶと表し方がわかります。",
  dealt: (card) => `${card}、配布済み`,
  spellings: {
    number: "番号",
    suitFirst: "スート＋数字",
    code: "コード",
    english: "英語",
    japanese: "日本語",
  },
  arithmetic: (n, suit, rank) => [
    `スート = ${n} / 13 = ${suit}（スペード0、ハート1、ダイヤ2、クラブ3）`,
    `数字 = ${n} % 13 + 1 = ${rank}`,
  ],
  jokerNumber: "ジョーカーは0〜51番の次のカードです。スートも数字もありません。",
  dealing: "配る",
  players: "人数",
  player: (seat) => `${seat}人目`,
  deal: (players) => (players === 1 ? "5枚配る" : "5枚ずつ配る"),
  reshuffle: "切り直す",
  tooFew: (left, players) => `残り${left}枚では${players}人に配れません。山札に残しておきます。`,
  fairness: "このシャッフルは公平？",
  method: "方法",
  methods: {
    "fisher-yates": { label: "フィッシャー–イェーツ", hint: "このゲームで使っている方法" },
    "pull-from-pile": { label: "山から抜き取る", hint: "ランダムに抜いて新しい山に積む" },
    "many-swaps": { label: "2,000回入れ替える", hint: "毎回ランダムな2か所を入れ替える" },
    "few-swaps": { label: "100回入れ替える", hint: "同じ方法で回数を減らしたもの" },
    "swap-with-any": {
      label: "順にどこかと入れ替える",
      hint: "各位置を全体のどこかと入れ替える",
    },
  },
  runs: "回数（1,000,000回まで）",
  run: "実行",
  running: "シャッフル中…",
  map: "各カードが各位置に来た回数のヒートマップ",
  across: "シャッフル後の位置（先頭から）→",
  down: "もとの位置 →",
  legend: [(r) => `${r}倍以下`, (r) => `${r}倍（公平）`, (r) => `${r}倍以上`],
  howToRead:
    "何度もシャッフルして、各カードがどこに来たかを数えます。公平なら色が均一になり、偏りがあれば模様が残ります。",
  verdicts: {
    "too-few-runs": [
      "回数が少なく、判定できません。",
      "この程度のむらは偶然でも生じます。1,000回以上実行してください。",
    ],
    "looks-fair": [
      "偏りは見つかりません。",
      "カイ二乗検定（有意水準1%）では、偶然を超えるむらはありません。",
    ],
    biased: [
      "このシャッフルは偏っています。",
      "特定の位置に来やすいカードがあります。カイ二乗検定によると、公平なシャッフルでここまで偏るのは100回に1回未満です。",
    ],
  },
  measured: (method, runs, least, most) =>
    `${method}、${runs}回：各マスは公平な回数の${least}〜${most}倍。`,
};
