import { number } from "../../ui/i18n.js";

/** @type {Translation["editor"]} */
export const editor = {
  about: "上でいちばん近いゲームを選び、実際の台に合わせて変えてください。",
  paste: "配当を貼り付け・入力",
  pasteExample: "9/6、またはすべての配当",
  usePasted: "反映",
  badPaste: (rows) =>
    `${number(rows)}個の配当をすべて入力してください（どちらの順でも可）。フルハウスから（9/6、10/7/5）、2がワイルドならワイルドロイヤルから（25/15/9/5/3）の略記も使えます。`,
  unit: "配当の単位",
  units: ["5枚賭け（台の表示）", "1枚あたり"],
  badPay: ["0〜500,000の整数を入力してください。", "0〜100,000を0.2刻みで入力してください。"],
  nearest: (rule, pay) => `${rule}いちばん近い値は${pay}です。`,
  step: (row, up) => `${row}の配当を${up ? "上げる" : "下げる"}`,
  returnRate: "最善手での還元率",
  variance: "分散",
  doubtful: "実際の台ではありえない還元率です。配当の順序や単位は合っていますか？",
  askBreakEven: "プログレッシブの損益分岐点を調べる",
  breakEven: (five, each) =>
    `ロイヤルの配当が5枚賭けで${five}（1枚あたり${each}）になると、還元率が100%に届きます。`,
  neverEven: "ロイヤルの配当を500,000にしても、還元率は100%に届きません。",

  arrange: "役やワイルドカードを変える",
  wild: "ワイルドカード",
  wilds: { none: "なし", deuces: "2", joker: "ジョーカー", "deuces-and-joker": "2とジョーカー" },
  aboutOrder: "手札には、配当の大小にかかわらず、上から見て最初に当てはまる役が適用されます。",
  raise: (row) => `${row}を上へ`,
  lower: (row) => `${row}を下へ`,
  removeRow: (row) => `${row}を削除`,
  unreachable: {
    impossible:
      "このワイルドカードでは作れない役です。削除するか、ワイルドカードを変えてください。",
    covered: "当てはまる手札がすべて上の役に取られます。上へ動かすか、削除してください。",
  },
  addRow: "役を追加",
  hand: "役",
  ranks: { label: "数字を限定する", hint: "例：A、2-4、J Q K" },
  kicker: { label: "5枚目を限定する", hint: "キッカーの数字を同じ書き方で" },
  anyRank: "すべて",
  badRanks: "A、2〜10、J、Q、Kで入力してください（例：2-4、J Q K）。",
  payFor: ["5枚賭けでの配当", "1枚あたりの配当"],
  add: "追加",
  tooManyRows: "役は24個までです。",

  saveTitle: "保存して遊ぶ",
  name: "名前",
  save: "保存",
  standing: {
    preset: "",
    saved: "保存しました。次の手札から使います。",
    linked:
      "リンクから開いた配当表です。このまま遊べます。保存すると、別のリンクを開いても残ります。",
  },
  unsaved: "変更は、保存すると遊べます。",
  badName: "60文字以内の名前をつけてください。保存できるのは50件までです。",
  replace: "上書き",
  replaceWarning: (name) => `「${name}」という配当表がすでにあります。`,
  remove: "削除",
  removeWarning: (name) => `「${name}」を削除します。`,

  anHour: "1時間あたりの損失",
  houseEdge: "店の取り分",
  playerEdge: "あなたの得",
  ownMistakes: "ミスによる損",
  aboutHour: (rate) =>
    `5枚賭けでの平均で、単位はコインの通貨です。${rate ? `上で選んだ配当表では、ミスで${rate}を失っています。` : "実戦で遊ぶと、ミスによる損も表示されます。"}`,
};
