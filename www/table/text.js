import { byName, counted, number, translated } from "../ui/i18n.js";

/**
 * @template {string} Action
 * @param {Record<Action, (amount: number) => string>} phrases
 */
const byAction = (phrases) => byName(phrases);

export const text = translated("table", {
  names: byName({
    you: "You",
    solver: "Solver",
    steady: "Steady",
    bold: "Bold",
    careful: "Careful",
    curious: "Curious",
  }),
  styles: byName({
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
  buttons: byAction({
    fold: () => "Fold",
    check: () => "Check",
    call: (chips) => `Call ${chips}`,
    bet: (chips) => `Bet ${chips}`,
    raise: (chips) => `Raise to ${chips}`,
    draw: (cards) => (cards === 0 ? "Draw no cards" : `Draw ${counted(cards, "card")}`),
    "next-hand": () => "Next hand",
  }),
  skip: "Skip ahead",
  deeds: byAction({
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
});
