import { cardNames, cardSigns } from "../../cards/names.js";
import { number } from "../../ui/i18n.js";

/** @param {number} amount */
const chips = (amount) => `${number(amount, { maximumFractionDigits: 1 })}チップ`;

/** @type {Translation["coach"]} */
export const coach = {
  coach: "コーチ",
  entrance: "コーチと過去のハンド",
  switch: "コーチをつける",
  aboutSwitch: "頼んだときのヒントと、ハンドごとの振り返り。",
  hint: "ヒント",
  closeHint: "ヒントを閉じる",
  awaitsTurn: "あなたの番になると、次のヒントが出ます。",
  thinking: "計算しています…",
  failed: "計算できませんでした。ページを再読み込みして、もう一度お試しください。",

  share: "ショーダウンでの勝率",
  price: (call) => `コール ${number(call)}に必要な勝率`,
  over: (share) => `${share}超`,
  under: (share) => `${share}未満`,
  option: "選択肢",
  worth: "期待値（チップ）",
  played: "定石の頻度",
  ranges: "上手な相手が今持っていそうな手",
  hands: {
    "no-pair": "ノーペア",
    "low-pair": "10以下のペア",
    "high-pair": "J以上のペア",
    "pair-or-less": "ワンペア以下",
    "two-pair": "ツーペア",
    "three-of-a-kind": "スリーカード",
    "straight-or-better": "ストレート以上",
    "straight-or-flush": "ストレートかフラッシュ",
    "full-house": "フルハウス",
    "four-of-a-kind-or-better": "フォーカード以上",
    "long-draw": "3枚以上のドロー",
    "two-card-draw": "2枚ドロー",
    "one-card-draw": "1枚ドロー",
    "no-low": "ペア以下",
    "queen-to-ace-low": "Q〜Aロー",
    "jack-or-ten-low": "Jか10のロー",
    "nine-low": "9ロー",
    "eight-low": "8ロー",
    "seven-low": "7ロー",
    "two-cards": "2カード以下",
    "rough-three-cards": "高い3カード",
    "smooth-three-cards": "低い3カード",
    "rough-badugi": "J〜Kのバドゥーギ",
    "middling-badugi": "9か10のバドゥーギ",
    "smooth-badugi": "8以下のバドゥーギ",
  },
  andOthers: (who, others) => `${who}ほか${others}人`,
  keep: (cards) => `${cardSigns(cards)}を残します。`,
  throwing: (cards) => `${cardNames(cards)}を交換`,
  suggests: (option) => `おすすめは「${option}」。`,
  facts: {
    short: (blinds) => `勝負できるのは${number(blinds)}ビッグブラインドだけです。`,
    toSpeak: (rivals) => `後ろに${rivals}人残っています。`,
    drew: (who, cards) =>
      cards === 0 ? `${who}は交換しませんでした。` : `${who}は${cards}枚交換しました。`,
    actsLast: "あなたは最後に行動できます。",
    actsEarly: "あなたは先に行動する側です。",
  },
  why: {
    "price-too-high": (equity, needed) => `勝率は${equity}で、コールには${needed}が必要です。`,
    "more-to-pay": (equity, needed) =>
      `勝率${equity}は必要な${needed}に届きますが、この先も賭けてくる手には負けがちです。`,
    "price-is-right": (equity, needed) => `勝率は${equity}あり、コールに必要なのは${needed}です。`,
    "slow-play": (equity) =>
      `勝率は${equity}です。レイズで降りてしまう弱い手を、コールなら残せます。`,
    "more-to-win": (equity, needed) =>
      `勝率${equity}は必要な${needed}に足りませんが、この先で取り返せます。`,
    "toss-up": (equity, needed) =>
      `勝率は${equity}、必要な勝率は${needed}です。この先の展開も含めると、コールもフォールドもほぼ同じ価値です。`,
    "check-behind": (equity) => `勝率は${equity}で、ベットしても強い手はあまり降りません。`,
    "check-ahead": (equity) => `勝率は${equity}ですが、ベットしてもチェックより多くは取れません。`,
    "cannot-open": () => "最初のベットにはJのペア以上が必要です。誰かが賭ければコールできます。",
    value: (equity) =>
      `バリューベットです。勝率は${equity}で、残る相手には弱い手のほうが多くなります。`,
    "take-it-now": (equity) =>
      `勝率は${equity}です。ここでポットを取れてもよし、弱い手に払ってもらえてもよしです。`,
    "semi-bluff": (equity) =>
      `セミブラフです。勝率は${equity}ですが、相手が降りればよし、コールされても手が伸びる見込みがあります。`,
    "take-the-lead": (equity) =>
      `勝率は${equity}で、まだ手が伸びる見込みがあります。全員が降りることはまずありませんが、主導権を握り、強い手との見分けをつきにくくします。`,
    bluff: (equity) => `ブラフです。ショーダウンでの勝率は${equity}しかありません。`,
    "set-the-price": (equity) =>
      `勝率は${equity}です。先に賭けて、相手に大きく賭けられるのを防ぎます。`,
    "pat-made": () => "手ができているので、交換しません。",
    "pat-ahead": () => "今のままで十分なことが多く、交換すると崩れるおそれがあります。",
    "pat-as-bluff": () => "ブラフです。交換しないと強く見え、次のベットが効きます。",
    break: () => "手はできていますが、ここでは負けていることが多いので、崩して上を狙います。",
    "keep-made": () => "できている役を崩さずに、さらに上を狙います。",
    "keep-more": () => "できている役に加えて、手がいちばん伸びやすくなるカードを残します。",
    "pose-as-two-pair": () =>
      "1枚だけ交換して、ツーペアか強いドローに見せかけます。勝率はあまり下がりません。",
    "pose-as-trips": () =>
      "キッカーを残して、スリーカードに見せかけます。勝率はあまり下がりません。",
    disguise: () => "交換を少なくして、よい手に見せかけます。勝率はあまり下がりません。",
    "draw-to-four": () => "あと1枚でストレートかフラッシュになります。",
    "draw-afresh": () => "今の手では勝ちにくいので、よいカードだけ残して引き直します。",
    "draw-low": () => "よいローがいちばんできやすい残し方です。",
  },
  worseStay: (hands) => `残る弱い手で多いのは「${hands}」です。`,
  betterFold: (hands) => `降りる強い手で多いのは「${hands}」です。`,
  folds: (share) => `そのままポットを取れる確率は${share}です。`,
  theseRivals: "この顔ぶれ",
  inParticular: (rivals) => `${rivals}が相手なら：`,
  wouldEarn: (option, gain) =>
    `「${option}」のほうが約${chips(gain)}得です。上手な相手には通じません。`,
  caveat:
    "期待値は、上手な相手に対してこの先見込めるチップです。「定石の頻度」は、上手な人が同じ手でそれを選ぶ割合です。どちらも推定です。",

  marks: { best: "最善", close: "僅差", mistake: "ミス" },
  verdicts: {
    best: () => "最善のプレイでした。理由を見る",
    close: () => "最善に近いプレイでした。理由を見る",
    mistake: (cost) => `ミスで${chips(cost)}の損。理由を見る`,
  },
  decision: (turn, turns) => `判断 ${turn}/${turns}`,
  chose: (option) => `あなたは「${option}」。`,
  threw: (cards) => `${cardSigns(cards)}を捨てました。`,
  gaveUp: (cost) => `約${chips(cost)}の損です。`,
  study: "この局面を研究",
  imports: "ほかのサイトのハンドを取り込む",
  unseen: "履歴に手札が残っていないため、アドバイスはできません。",
  back: "戻る",
  next: "次へ",
  done: "終了",
  slider: "ハンドの場面",

  noHands: "このテーブルで終えたハンドが、ここに並びます。",
  judging: (done, hands) => `ハンドを調べています：${number(done)}/${number(hands)}`,
  whereChipsWent: (hands) => `チップの行方（${number(hands)}ハンド）`,
  parts: { dealt: "配られた手", play: "ミス", luck: "その後の運", net: "収支" },
  aboutParts:
    "「配られた手」は、全員が上手に打った場合の見込みです。「その後の運」は、引いたカードと、相手の手や打ち方によるものです。自分で変えられるのはミスだけです。",
  habits: "損の大きい癖",
  noHabits: "癖といえるほど繰り返したミスはありません。",
  costOver: (cost, hands) =>
    `${number(hands)}ハンドで約${chips(cost < 10 ? cost : Math.round(cost))}。`,
  leaks: {
    loose: ["弱い手で参加する。", "交換の前に、もっと降りましょう。"],
    "pays-off": ["負けているのにコールする。", "交換後のベットを、もっと信じましょう。"],
    folds: ["降りるのが早い。", "降りる前に、払う額とポットを比べましょう。"],
    passive: ["ベットを逃す。", "チェックやコールの場面で、もっと攻めましょう。"],
    overplays: ["ベットしすぎる。", "弱い手がコールするか、強い手が降りるかを考えましょう。"],
    sizing: ["ベット額が合わない。", "ベットは正解ですが、別の額のほうが得でした。"],
    draws: ["交換するカードを誤る。", "役のカードか、いちばんよいドローを残しましょう。"],
  },

  pastHands: "過去のハンド",
  order: "ハンドの並び順",
  orders: {
    latest: "新しい順",
    costliest: "ミスの大きい順",
    won: "勝ちの大きい順",
    lost: "負けの大きい順",
  },
  columns: { hand: "ハンド", chips: "収支", cost: "ミス" },
  more: "もっと見る",
  saveAll: "すべて保存（PHHS）",
  keeps: "ゲームの種類ごとに直近200ハンドを、このブラウザーに保存します（全体で最大1.6 MB）。",
};
