import { number } from "../../ui/i18n.js";

/** @type {Translation["janken"]} */
export const janken = {
  signs: { rock: "グー", scissors: "チョキ", paper: "パー" },
  you: "あなた",
  choose: "手を選んでください",
  goal: "競うのは得点です。勝ち方によって点が大きく変わります。",
  won: "あなたの勝ち",
  lost: "あなたの負け",
  tied: "あいこ",
  spoken: (own, other, outcome, points, score) =>
    `${own}対${other}。${outcome}、${points.join("対")}。合計${score.join("対")}。`,
  think: "おまかせ",
  thinkHint: "レッドが代わりに考えます",
  rounds: (count) => `${number(count)}回`,
  restart: "最初から",
  restartWarning: "この相手との得点が0に戻ります。",
  opponent: "対戦相手",
  opponentsKeepScore: "得点は相手ごとに記録されます",
  opponents: {
    white: { label: "ホワイト", hint: "決まった順に出し、連続する手を狙う" },
    red: { label: "レッド", hint: "ランダムで、チョキが多め" },
    balanced: { label: "バランス", hint: "長い目で見ると誰にも負けない" },
    adaptive: { label: "アダプティブ", hint: "あなたの癖を学習する" },
  },
  played: "相手が出した手",
  times: "回数",
  scoring: "得点表（あなた : 相手）",
  battle: "バトル",
  battleHint: "コンピューター同士を戦わせて、どちらが差をつけるか見てみましょう。",
  sides: ["1人目", "2人目"],
  twins: [(name) => `1人目の${name}`, (name) => `2人目の${name}`],
  battleRounds: "回数（100,000回まで）",
  fight: "開始",
  lead: (first, second) => `${second}に対する${first}のリード`,
  standing: (totals, leader, rate) =>
    `${totals}。${leader ? `${leader}が1回あたり${rate}点リード。` : "同点です。"}`,
};
