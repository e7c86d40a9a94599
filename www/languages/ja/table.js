import { rankLetter } from "../../cards/names.js";
import { number } from "../../ui/i18n.js";
import { games } from "./games.js";

// A narrow button may break its name at the space of no width.
const limits = { fixed: "リミット", pot: "ポット\u200bリミット", none: "ノー\u200bリミット" };
const formats = { cash: "キャッシュ", tournament: "トーナメント" };
const levels = { casual: "カジュアル", expert: "エキスパート" };

/** @type {Translation["table"]["deeds"]} */
const deeds = {
  fold: () => "フォールド",
  check: () => "チェック",
  call: (chips) => `コール ${number(chips)}`,
  bet: (chips) => `ベット ${number(chips)}`,
  raise: (chips) => `${number(chips)}にレイズ`,
  draw: (cards) => (cards === 0 ? "交換なし" : `${cards}枚交換`),
};

/** @type {Translation["table"]} */
export const table = {
  names: {
    you: "あなた",
    steady: "堅実",
    bold: "強気",
    careful: "慎重",
    curious: "物好き",
    tricky: "くせ者",
    solver: "ソルバー",
    sage: "賢者",
    shark: "シャーク",
    sphinx: "スフィンクス",
    maestro: "巨匠",
  },
  characters: {
    you: "ほかの席からは、こう見えています。",
    steady: "30年間、毎週金曜日に同じ席に座っています。",
    bold: "室内でもサングラスを外しません。",
    careful: "町の図書館長。お茶は持参します。",
    curious: "おやつ目当てで来て、そのまま常連に。",
    tricky: "このキツネを誰が呼んだのか、誰も覚えていません。",
    solver: "自分自身と対戦してポーカーを覚えました。",
    sage: "真夜中を過ぎてからが本番です。",
    shark: "止まらず、まばたきもしません。",
    sphinx: "4000年間、表情を変えていません。",
    maestro: "1つのハンドを3つの楽章として聴きます。",
  },

  dealer: "ディーラーボタン",
  blindNames: ["スモール", "ビッグ"],
  deadNames: ["スモールなし", "デッドボタン"],
  postedNote: (chips) => `ポスト ${number(chips)}`,
  pot: "ポット",
  potName: (index, pots) =>
    index === 0 ? "メインポット" : `${pots > 2 ? `第${index}` : ""}サイドポット`,
  potFor: (rivals) => `（${rivals}）`,
  everyone: (rivals) => `${rivals}人全員`,
  bets: "ベット",
  streets: {
    first: "最初のベット",
    draw: "カード交換",
    drawOf: (draw, draws) => `交換 ${draw}/${draws}`,
    next: (draws) => `交換はあと${draws}回`,
    last: "最後のベット",
  },
  drew: (draws) => (draws.join() === "0" ? "交換なし" : `${draws.join("→")}枚交換`),
  mucked: "マック",
  allIn: "オールイン",
  out: "敗退",
  inFront: "ベット額：",
  notes: deeds,
  boughtNote: (chips) => `${number(chips)}補充`,
  youWin: "あなたの勝ち",
  theyWin: (who) => `${who}の勝ち`,
  split: "山分け",
  champion: "優勝",
  playedOn: "残りの順位は、ほかの人が続けて決めました。",
  youFinished: "あなたの順位",
  place: (rank) => `${rank}位`,
  finished: (rank, seats) => `あなたは${seats}人中${rank}位でした。`,

  handNumber: (hand) => `第${hand}ハンド`,
  blinds: (small, big, ante) =>
    `ブラインド ${number(small)}/${number(big)}${ante > 0 ? `・アンティ ${number(ante)}` : ""}`,
  ante: (chips) => `アンティ ${number(chips)}`,
  rise: (small, big, hands) =>
    `${hands === 1 ? "次から" : `${hands}ハンド後`} ${number(small)}/${number(big)}`,
  left: (left, seats) => `残り${left}/${seats}人`,

  prompts: {
    call: (chips, pot) =>
      `あなたの番です。ポットは${number(pot)}、続けるには${number(chips)}でコール。`,
    callAllIn: (chips) => `あなたの番です。コールすると残り${number(chips)}でオールインです。`,
    check: "あなたの番です。チェックなら賭けずに続けられます。",
    draw: "交換するカードを選んでください。",
    drawFew: "交換は3枚まで（Aを残すなら4枚まで）です。",
    cannotOpen: "あなたの番です。Jのペア以上がないので、チェックします。",
  },
  newcomer: "はじめての方はこちら",
  markAhead: "先にカードを選んでおけます。",
  buttons: {
    fold: "フォールド",
    check: "チェック",
    call: deeds.call,
    callAllIn: (chips) => `コール ${number(chips)}（オールイン）`,
    bet: deeds.bet,
    raise: deeds.raise,
    allIn: (chips) => `オールイン ${number(chips)}`,
    unsized: { bet: "ベット", raise: "レイズ" },
    draw: (cards) => (cards === 0 ? "交換しない" : `${cards}枚交換する`),
    tooMany: "枚数が多すぎます",
    skip: "スキップ",
    nextHand: "次のハンド",
    newTournament: "もう一度挑戦",
    topUp: (chips) => `${number(chips)}補充して次へ`,
    review: "振り返る",
  },
  sizes: { least: "最小", "half-pot": "半分", pot: "ポット", "all-in": "全額" },
  slider: "ベットの大きさ",
  amount: "金額",

  deeds,
  did: (who, deed) => `${who}：${deed}`,
  dealing: (hand) => `第${number(hand)}ハンドを配りました。`,
  bought: (who, chips) => `${who}がチップを${number(chips)}補充しました。`,
  posted: (who, chips) => `${who}が${number(chips)}を出して参加しました。`,
  dealtAgain: "誰も賭けなかったので、アンティを追加して配り直しました。",
  noSmallBlind: "このハンドはスモールブラインドがありません。",
  tookBack: (who, chips) => `コールされなかった${number(chips)}は${who}に戻りました。`,
  wins: (who, chips) => (chips > 0 ? `${who}が${number(chips)}獲得` : `${who}の勝ち`),
  outcome: (shares, followsPot) => `${followsPot ? "：" : ""}${shares}。`,
  reasons: {
    mucked: "負けた手は見せずに捨てられました（マック）。",
    uncontested: "ほかのプレイヤーは降りました。",
    split: (hand) => `同じ${hand}で山分けです。`,
    category: (won, lost) => `${won}が${lost}に勝ちました。`,
    rank: (category, won, lost) =>
      `${category}同士で、${rankLetter(won)}が${rankLetter(lost)}に勝ちました。`,
    kicker: (hand, won, lost) =>
      `${hand}同士で、残りのカード（キッカー）の${rankLetter(won)}が${rankLetter(lost)}に勝ちました。`,
  },

  friends: "友だちと遊ぶ",
  changeGame: "ゲームを変える",
  legends: {
    game: "ゲーム",
    format: "形式",
    limit: "賭け方",
    antes: "アンティ",
    opponents: "相手の数",
    level: "強さ",
    pace: "速さ",
  },
  formats,
  limits,
  antesOrNot: { off: "なし", on: "全員が出す" },
  levels,
  paces: { steady: "ゆっくり", quick: "速い", instant: "すぐ" },
  hints: {
    cash: "好きなだけ続けられます。",
    tournament: "1人が全チップを集めるまで戦います。",
    fixed: "賭ける額は決まっています。",
    pot: "ポットと同じ額まで賭けられます。",
    none: "手持ちの全額まで賭けられます。",
    mixed: "賭け方は各ゲームの標準です。",
  },
  sitDown: "席に着く",
  kind({ variant = "five-card-draw", mixed, antes, limit, tournament, opponents, level }) {
    const game = mixed ? games.names.mixed : `${games.names[variant]}・${limits[limit]}`;
    const format = `${formats[tournament ? "tournament" : "cash"]}${antes ? "・アンティあり" : ""}`;
    return `${game}・${format}・${levels[level]}${opponents}人`;
  },

  howToPlay: "遊び方",
  rules: {
    blinds:
      "ディーラーボタン（D）の次の2人は、必ずチップを出します（スモールブラインドとビッグブラインド）。2人のときは、ボタンがスモールを出します。",
    antes: "配る前に、全員が少しずつチップを出します（アンティ）。",
    betting:
      "同額を出すコール、額を上げるレイズ、降りるフォールドから選びます。出す額がなければチェックできます。",
    fixed: "ベットとレイズの額は決まっていて、ハンドの後半は2倍になります。",
    pot: "ベットとレイズの上げ幅は、コールした後のポットの額までです。",
    none: "ベットはビッグブラインド以上、レイズは直前の上げ幅以上です。手持ちをすべて賭けるオールインはいつでもできます。",
    showdown:
      "残った中で最もよい手がポットを取ります。オールインした人が払えなかった分はサイドポットになり、ほかの人で争います。",
    habits: "プレイヤーを押すと、これまでに見えた癖を確認できます。",
    cash: "チップは遊び用で、なくなると補充されます。",
    tournament: "ブラインドは6ハンドごとに上がります。チップがなくなると敗退です。",
  },

  watched: (hands) => (hands === 0 ? "まだ記録がありません" : `${number(hands)}ハンドの観察から`),
  noTraits: "まだ目立つ癖はありません。癖が見えるまで10ハンド以上かかります。",
  traits: {
    loose: ["ルース", "参加するハンドがかなり多めです。"],
    tight: ["タイト", "参加するハンドがかなり少なめです。"],
    aggressive: ["攻撃的", "コールよりベットやレイズがずっと多めです。"],
    passive: ["受け身", "ベットやレイズよりコールがずっと多めです。"],
    bluffs: ["ブラフ好き", "弱い手でのベットが何度も見つかっています。"],
    honest: ["正直", "コールされたときは、手ができていました。"],
    traps: ["罠を張る", "強い手を隠していたことがあります。"],
    "stands-pat": ["交換しない", "運では説明できないほど、交換なしが多めです。"],
  },
  tallies: {
    played: "自分から参加",
    raised: "交換前にレイズ",
    pats: "交換なし",
    bluffs: "公開されたベットのうちブラフ",
  },
  outOf: (count, total) => `${number(total)}回中${number(count)}回`,

  results: "成績",
  result: "成績",
  otherGames: "ほかのゲーム",
  yourNet: "あなたの収支",
  yourPlaces: "これまでの順位",
  standing: "チップ・順位",
  playing: "進行中",
  hands: (count) => `${number(count)}ハンド`,
  netOver: (net, hands) => `${number(hands)}ハンドで${net}`,
  seat: "席",
  net: "収支",
  review: "前のハンドを振り返る",
  allCardsUp: (hand) => `第${number(hand)}ハンド（全員の手札）`,
  savePhh: "ハンド履歴を保存（PHH形式）",
};
