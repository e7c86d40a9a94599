import { number } from "../../ui/i18n.js";

/** @type {Translation["learn"]} */
export const learn = {
  lessons: "レッスン",
  aboutLessons: "テーブルで実際に数ハンド遊びながら覚えます。どれから始めてもかまいません。",
  begin: (title) => `「${title}」へ`,
  finished: "修了",
  ways: {
    circuit: "台所のテーブルから決勝まで、15の勝負。",
    puzzles: "1問に判断は1つ。上達すると難しくなります。",
    rating: "運を除いた、あなたの実力。",
    study: "局面の検討、チャートの印刷、自分のハンドの取り込み。",
    words: "ポーカーの言葉の意味。",
  },
  words: "用語集",

  next: "次へ",
  restart: "最初から",
  step: (step, steps) => `${step} / ${steps}`,
  notQuite: "おしい！",
  lessonDone: "レッスン修了",
  toCircuit: "はじめての勝負へ",
  allLessons: "レッスン一覧",

  puzzles: {
    game: "ゲーム",
    anyGame: "すべてのゲーム",
    level: (level, levels) => `レベル ${level} / ${levels}`,
    solved: (solved, tried) => `${number(tried)}問中${number(solved)}問正解`,
    shared: "シェアされた問題",
    finding: "問題を探しています…",
    ask: "最善の一手は？",
    right: "正解",
    wrong: "残念",
    next: "次の問題",
    why: "解説",
  },
  story: "ここまでの流れ",
  noStory: "まだだれも行動していません。",

  rating: {
    about:
      "レーティングは、カードの運とは関係なく、判断が定石とくらべてどれだけ損だったかを表します。完璧なら2,000、でたらめなら約500です。",
    counts: "対戦とサーキットの直近300ハンドが対象です。ヒントを見た判断は数えません。",
    needed: (hands) => `このゲームをあと${number(hands)}ハンド遊ぶと、レーティングがつきます。`,
    range: (low, high, hands) =>
      `${number(hands)}ハンドの時点で、実力はおそらく${number(low)}〜${number(high)}です。`,
    field: "ライバルとの比較",
    experts: "エキスパート",
    weakness: "いちばん損をしている癖",
    play: "対戦で遊ぶ",
    practise: "問題で練習する",
  },
};
