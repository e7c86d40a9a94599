import { counted, number, translated } from "../ui/i18n.js";

/** @typedef {Record<string, (amount: number) => string>} ByAction */
/** @typedef {Record<string, string>} ByName */

export const text = translated(
  {
    names: /** @type {ByName} */ ({
      you: "You",
      solver: "Solver",
      steady: "Steady",
      bold: "Bold",
      careful: "Careful",
      curious: "Curious",
    }),
    styles: /** @type {ByName} */ ({
      solver: "plays a trained strategy",
      steady: "plays the odds",
      bold: "raises and bluffs",
      careful: "waits for good cards",
      curious: "calls to see",
    }),
    roles: [
      ["D", "Dealer button"],
      ["SB", "Small blind"],
      ["BB", "Big blind"],
    ],
    noStrategy:
      "The heads-up strategy could not be loaded, so a lone opponent plays by simpler rules. Reload to try again.",
    pot: "Pot",
    /** @type {(index: number) => string} */
    potName: (index) => (index === 0 ? "Main pot" : `Side pot ${index}`),
    allIn: "All in",
    allInSuffix: ", all in",
    /** @type {(chips: number) => string} */
    betOf: (chips) => `bet ${chips}`,
    /** @type {(chips: number) => string} */
    wonOf: (chips) => `won ${chips}`,
    prompts: {
      "first-round": "Your turn. The draw comes after this round.",
      draw: "Pick the cards to exchange, then draw.",
      "second-round": "Your turn. This is the last round.",
    },
    buttons: /** @type {ByAction} */ ({
      fold: () => "Fold",
      check: () => "Check",
      call: (chips) => `Call ${chips}`,
      bet: (chips) => `Bet ${chips}`,
      raise: (chips) => `Raise to ${chips}`,
      draw: (cards) => (cards === 0 ? "Draw no cards" : `Draw ${counted(cards, "card")}`),
      "next-hand": () => "Next hand",
    }),
    skip: "Skip ahead",
    deeds: /** @type {ByAction} */ ({
      fold: () => "folded",
      check: () => "checked",
      call: (chips) => `called ${chips}`,
      bet: (chips) => `bet ${chips}`,
      raise: (chips) => `raised to ${chips}`,
      draw: (cards) => (cards === 0 ? "stood pat" : `drew ${cards}`),
    }),
    /** @type {(who: string, deed: string) => string} */
    did: (who, deed) => `${who} ${deed}.`,
    /** @type {(hand: number) => string} */
    dealing: (hand) => `Hand ${number(hand)} is dealt.`,
    /** @type {(who: string, chips: number) => string} */
    wins: (who, chips) => `${who} won ${chips}`,
    /** @type {(pot: string, shares: string, why: string) => string} */
    result: (pot, shares, why) => `${pot && `${pot}: `}${shares}. ${why}.`,
    reasons: {
      uncontested: "Nobody else stayed in",
      /** @type {(hand: string) => string} */
      split: (hand) => `A split pot: equal hands of ${hand.toLowerCase()}`,
      /** @type {(won: string, lost: string) => string} */
      category: (won, lost) => `${won} beats ${lost.toLowerCase()}`,
      /** @type {(category: string, won: string, lost: string) => string} */
      rank: (category, won, lost) => `${category} each, and ${won} beats ${lost}`,
      /** @type {(hand: string, won: string, lost: string) => string} */
      kicker: (hand, won, lost) => `${hand} each, so the kicker decides: ${won} beats ${lost}`,
    },
    howToPlay: "How to play",
    rules: [
      "The small blind (SB) puts in 1 and the big blind (BB) 2. The dealer button (D) moves each hand.",
      "Call to match the bet, raise it by 2, or fold. With nothing to match, you can check for free.",
      "Exchange up to five cards, then bet again in 4s.",
      "The best hand left wins the pot. The chips are for play, and you get 100 more if you run out.",
      "Best first: straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, one pair, high card.",
    ],
    opponents: "Opponents",
    pace: "Their pace",
    paces: { steady: "Relaxed", quick: "Quick", instant: "Instant" },
    results: "Results at this table",
    yourNet: "Your net chips",
    /** @type {(count: number) => string} */
    hands: (count) => counted(count, "hand"),
    seat: "Seat",
    net: "Net",
    reviewThis: "Review",
    review: "Review the last hand",
    /** @type {(hand: number) => string} */
    handNumber: (hand) => `Hand ${number(hand)}, all cards up`,
    savePhh: "Save the hand history (PHH)",
  },
  {
    names: {
      you: "あなた",
      solver: "ソルバー",
      steady: "堅実",
      bold: "強気",
      careful: "慎重",
      curious: "物好き",
    },
    styles: {
      solver: "学習済みの戦略で打つ",
      steady: "確率どおりに打つ",
      bold: "レイズとブラフが多い",
      careful: "良い手を待つ",
      curious: "すぐコールする",
    },
    roles: [
      ["D", "ディーラーボタン"],
      ["SB", "スモールブラインド"],
      ["BB", "ビッグブラインド"],
    ],
    noStrategy:
      "1対1の戦略を読み込めなかったため、相手は簡単なルールで打ちます。再読み込みしてください。",
    pot: "ポット",
    potName: (index) => (index === 0 ? "メインポット" : `サイドポット${index}`),
    allIn: "オールイン",
    allInSuffix: "（オールイン）",
    betOf: (chips) => `ベット${chips}`,
    wonOf: (chips) => `${chips}獲得`,
    prompts: {
      "first-round": "あなたの番です。このあとカード交換です。",
      draw: "交換するカードを選んでください。",
      "second-round": "あなたの番です。最後のラウンドです。",
    },
    buttons: {
      fold: () => "フォールド",
      check: () => "チェック",
      call: (chips) => `コール ${chips}`,
      bet: (chips) => `ベット ${chips}`,
      raise: (chips) => `${chips}にレイズ`,
      draw: (cards) => (cards === 0 ? "交換しない" : `${cards}枚交換する`),
      "next-hand": () => "次のハンド",
    },
    skip: "スキップ",
    deeds: {
      fold: () => "フォールド",
      check: () => "チェック",
      call: (chips) => `コール${chips}`,
      bet: (chips) => `ベット${chips}`,
      raise: (chips) => `${chips}にレイズ`,
      draw: (cards) => (cards === 0 ? "交換なし" : `${cards}枚交換`),
    },
    did: (who, deed) => `${who}：${deed}`,
    dealing: (hand) => `第${number(hand)}ハンドを配りました。`,
    wins: (who, chips) => `${who}：${chips}チップ獲得`,
    result: (pot, shares, why) => `${pot && `${pot}：`}${shares}。${why}。`,
    reasons: {
      uncontested: "ほかのプレイヤーは降りました",
      split: (hand) => `同じ${hand}で山分けです`,
      category: (won, lost) => `${won}が${lost}に勝ちました`,
      rank: (category, won, lost) => `${category}同士で、${won}が${lost}に勝ちました`,
      kicker: (hand, won, lost) => `${hand}同士で、キッカーの${won}が${lost}に勝ちました`,
    },
    howToPlay: "遊び方",
    rules: [
      "スモールブラインド（SB）が1、ビッグブラインド（BB）が2を出します。ディーラーボタン（D）は毎回動きます。",
      "同額を出すコール、2上げるレイズ、降りるフォールドから選びます。出す額がなければチェックできます。",
      "5枚まで交換したら、今度は4単位で賭けます。",
      "残った中で最も強い手がポットを取ります。チップは遊び用で、なくなると100補充されます。",
      "強い順に、ストレートフラッシュ、フォーカード、フルハウス、フラッシュ、ストレート、スリーカード、ツーペア、ワンペア、ノーペアです。",
    ],
    opponents: "相手の人数",
    pace: "相手の速さ",
    paces: { steady: "ゆっくり", quick: "速い", instant: "すぐ" },
    results: "この卓の成績",
    yourNet: "あなたの収支",
    hands: (count) => `${number(count)}ハンド`,
    seat: "席",
    net: "収支",
    reviewThis: "振り返る",
    review: "前のハンドを振り返る",
    handNumber: (hand) => `第${number(hand)}ハンド（全員の手札）`,
    savePhh: "ハンド履歴を保存（PHH形式）",
  },
);
