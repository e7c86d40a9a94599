import { number } from "../../ui/i18n.js";

/** @type {Translation["trip"]} */
export const trip = {
  title: "プレイの予定",
  bankroll: "持っていく金額",
  badBankroll: "1〜100,000回分の賭け金にあたる金額を入力してください。",
  length: "長さ",
  badLength: "1〜100,000回になる長さを入力してください。",
  countedIn: "単位",
  units: { hours: "時間", rounds: "回" },
  roundsAnHour: "1時間の回数",
  risk: "許容できる資金切れの確率",

  outlook: "見通し",
  incomplete: "印のついた数値を直すと、結果が表示されます。",
  working: "起こりうる展開をすべて計算しています…",
  cancel: "中止",
  cancelled: "中止しました。",
  failed: "計算できませんでした。",
  again: "計算する",
  bring: (sum, risk) => `資金切れの確率を${risk}に抑えるには、${sum}が必要です。`,
  withBankroll: (sum, rounds, bet) => `資金${sum}で、1回${bet}ずつ${rounds}遊ぶ場合：`,
  rounds: (count) => `${number(count)}回`,
  bust: "資金切れ",
  ahead: "勝って終わる",
  expectedLoss: "損失の期待値",
  expectedGain: "利益の期待値",
  bustSoFar: "その時点までに資金が切れる確率（%）",
  mistakes: (sum) => `この配当表でのこれまでのミスを続けると、損失が${sum}増えます。`,
  noRecord: "この配当表で実戦を遊ぶと、ミスによる損も表示されます。",
  assumes: (wagered) =>
    `5枚賭けで最善手を続けた場合の計算で、単位はコインの通貨です。資金切れとは、1回分の賭け金が残らないことです。期待値は、資金が尽きずに合計${wagered}を賭けた場合のものです。`,
};
