/** @type {Translation["shell"]} */
export const shell = {
  title: "ドローポーカー",
  screens: {
    play: "プレイ",
    trainer: "トレーナー",
    table: "対戦",
    deck: "山札",
    janken: "じゃんけん",
  },
  screenFailed: "この画面を読み込めませんでした。接続を確認して再読み込みしてください。",
  settings: "設定",
  fourColours: { label: "4色デッキ", hint: "ダイヤを青、クラブを緑で表示します" },
  shortcuts: {
    label: "キーボードショートカット",
    hint: "1〜5でカードを選び、Enter か Space でメインボタンを押します。",
  },
  privacy: "データはこのブラウザーの中だけに保存されます。登録も追跡も、本物のお金もありません。",
  savedData: "保存データ",
  rescue: "ダウンロード",
  updateReady: "新しいバージョンがあります。すべてのタブを閉じると切り替わります。",
  copyLink: "リンクをコピー",
  linkCopied: "コピーしました",
  copyByHand: "自動でコピーできませんでした。次のリンクをコピーしてください。",
  badLink: (cause) =>
    `リンクが壊れているため、何も変更していません。${cause}もう一度送ってもらってください。`,
  saving: {
    "not-saving":
      "ブラウザーの保存領域が使えないか、いっぱいです。このまま遊べますが、再読み込みすると進行状況は消えます。",
    damaged: "保存データが壊れていました。別の場所に退避して、新しく始めます。",
    newer: "新しいバージョンの保存データです。別の場所に退避して、新しく始めます。",
    superseded:
      "別のタブで新しいバージョンが開いています。このタブでは保存されないので、そちらで続けてください。",
  },
};
