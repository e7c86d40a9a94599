import { translated } from "../ui/i18n.js";

export const text = translated(
  {
    title: "Draw Poker",
    screens: { play: "Play", trainer: "Trainer", table: "Table", deck: "Deck", janken: "Janken" },
    screenFailed: "This screen could not be loaded. Check your connection and reload.",
    close: "Close",
    cancel: "Cancel",
    stop: "Stop",
    progress: "Progress",
    settings: "Settings",
    fourColours: { label: "Four-colour deck", hint: "Blue diamonds and green clubs" },
    shortcuts: {
      label: "Keyboard shortcuts",
      hint: "1 to 5 mark cards. Enter or Space presses the main button.",
    },
    privacy: "Everything stays in this browser. There is no account, tracking or real money.",
    savedData: "Saved data",
    rescue: "Download it",
    updateReady: "A new version is ready. It starts once you have closed the game in every tab.",
    copyLink: "Copy link",
    linkCopied: "Link copied",
    copyByHand: "The browser would not copy it for you. Here is the link:",
    /** @param {string} cause */
    badLink: (cause) => `That link is damaged, so nothing was changed. ${cause} Ask for it again.`,
    saving: {
      "not-saving":
        "This browser's storage is blocked or full. You can play on, but a reload will lose your progress.",
      damaged: "Your saved game was damaged. It has been set aside, and a new one has begun.",
      newer:
        "Your saved game is from a newer version. It has been set aside, and this is a fresh start.",
      superseded:
        "A newer version of the game is open in another tab. This tab no longer saves, so play on there.",
    },
  },
  {
    title: "ドローポーカー",
    screens: {
      play: "プレイ",
      trainer: "トレーナー",
      table: "対戦",
      deck: "山札",
      janken: "じゃんけん",
    },
    screenFailed: "この画面を読み込めませんでした。接続を確認して再読み込みしてください。",
    close: "閉じる",
    cancel: "キャンセル",
    stop: "停止",
    progress: "進み具合",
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
  },
);
