import { number } from "../../ui/i18n.js";

/** @type {Translation["daily"]} */
export const daily = {
  about: "全員が同じ10回の手札に、1度だけ挑戦します。いちばん見込みのあるカードを残しましょう。",
  challenged: "友だちがこの10回に挑戦しました。最後に結果をくらべられます。",
  late: "過ぎた日付なので、連続記録には入りません。",
  tooEarly: "この端末の時計では、まだ来ていない日付のリンクです。その日にもう一度開いてください。",
  ownLink: "これはあなた自身の結果のリンクです。",
  tooManyFriends:
    "この日付にはすでに20人の結果があります。1人分を削除してから、もう一度リンクを開いてください。",
  remove: (name) => `${name}を削除`,
  removeWarning: "この結果を一覧から削除します。リンクをもう一度開けば戻せます。",
  finishYesterday: "昨日の続きへ",
  handOf: (place) => `${place}回目（全10回）`,
  soFar: ({ accuracy }) => `ここまでの正確さ ${number(accuracy)}%`,
  next: "次の手札へ",
  seeResult: "結果を見る",
  back: "プレイに戻る",
  playToday: "今日の10回へ",
  accuracy: ({ accuracy }) => `${number(accuracy)}%`,
  skill: "正確さ",
  aboutAccuracy: "残し方が最善にどれだけ近かったかを表します。運には左右されません。",
  summary: ({ accuracy, best_holds }) => `正確さ ${number(accuracy)}%・最善手 ${best_holds}/10`,
  judgement: ({ points, best_holds, points_at_best }) => {
    if (best_holds === 10) return "パーフェクト！ 10回すべて最善の残し方でした。";
    const skill = `最善の残し方は10回中${best_holds}回。`;
    const gap = number(Math.abs(points - points_at_best));
    if (points > points_at_best) return `${skill}運が味方して、最善手を${gap}点上回りました。`;
    if (points < points_at_best) return `${skill}すべて最善なら、あと${gap}点取れました。`;
    return `${skill}今回は、すべて最善の場合と同点でした。`;
  },
  points: "得点",
  pts: "点",
  bestHolds: "最善手",
  atBest: "すべて最善なら",
  you: "あなた",
  friend: "友だち",
  best: "最善",
  kept: "残した札",
  made: "結果",
  comeBack: "次の10回は午前0時に配られます。",
  challenge: "同じ手札で、この記録を超えられる？",
  inARow: (days) => `${number(days)}日連続`,
  hands: "10回のふり返り",
  handsHint: "手札を選ぶと、正確な確率を見られます。",
  bestHold: "最善手",
  notBest: "ほかに最善あり",
  calendar: "カレンダー",
  calendarHint: "金色の日が連続記録に入ります。過去の日付も遊べますが、記録には入りません。",
  streak: "連続記録",
  longest: "最長",
  days: (days) => `${number(days)}日`,
  earlier: "前の月",
  later: "次の月",
  unfinished: "途中",
};
