import { dashed, rankLetter } from "../../cards/names.js";

const oneDraw = "5枚まで交換したら、もう一度賭けます。";
const threeDraws = "交換は3回あり、そのたびに賭けます。1枚も交換しないことをパットといいます。";
const lowball =
  "いちばん低い手が勝ちます。Aは常に最も高く、ストレートとフラッシュは不利になるので、最強は7-5-4-3-2です。";

/** @type {Translation["games"]} */
export const games = {
  names: {
    "five-card-draw": "5カードドロー",
    "jacks-to-open": "ジャックポット",
    "deuces-wild": "デュースワイルド",
    "single-draw": "2-7シングル",
    "triple-draw": "2-7トリプル",
    badugi: "バドゥーギ",
    mixed: "ミックス",
    "dealers-choice": "ディーラーズチョイス",
  },
  about: {
    "five-card-draw": "交換は1回。いちばん強い手が勝ちます。",
    "jacks-to-open": "全員がアンティを出し、Jのペア以上で賭け始めます。",
    "deuces-wild": "2をどのカードの代わりにも使える5カードドローです。",
    "single-draw": "交換は1回。いちばん低い手が勝ちます。",
    "triple-draw": "交換は3回。いちばん低い手が勝ちます。",
    badugi: "交換は3回。スートの違う低い4枚を目指します。",
    mixed: "6種類を、テーブルが1周するごとに切り替えます。",
    "dealers-choice": "ディーラーボタンを持つ人がゲームを選びます。",
  },
  rules: {
    "five-card-draw": "手札は5枚で、いちばん強い手が勝ちます。",
    "jacks-to-open":
      "いちばん強い手が勝ちますが、最初のベットにはJのペア以上が必要です。全員がチェックしたら、アンティを追加して配り直します。",
    "deuces-wild":
      "いちばん強い手が勝ちます。2はワイルドカードで、手がいちばん強くなるカードの代わりになります。",
    "single-draw": lowball,
    "triple-draw": lowball,
    badugi:
      "手札は4枚です。数字もスートも異なるカードだけを数え、枚数の多いほうが勝ちます。同じ枚数なら、いちばん高いカードの低いほうが勝ちです。Aは1です。",
  },
  draws: {
    "five-card-draw": oneDraw,
    "jacks-to-open": "3枚まで（Aを残すなら4枚まで）交換したら、もう一度賭けます。",
    "deuces-wild": oneDraw,
    "single-draw": oneDraw,
    "triple-draw": threeDraws,
    badugi: threeDraws,
  },
  next: (game, about) => `ここからは${game}です。${about}`,
  course: "ハンドの流れ",
  ladder: "役（強い順）",

  low: (ranks) => [`${dashed(ranks.slice(0, 2))}ロー`, `（${dashed(ranks)}）`],
  badugi: (ranks) => [
    ranks.length === 4
      ? `${dashed(ranks.slice(0, 2))}バドゥーギ`
      : `${rankLetter(ranks[0])}の${ranks.length}カード`,
    ranks.length > 1 ? `（${dashed(ranks)}）` : "",
  ],
  lower: (won, lost) => `${won}は${lost}より低い手です。`,
  beats: (won, lost) => `${won}が${lost}に勝ちました。`,
};
