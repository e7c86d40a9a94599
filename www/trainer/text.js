import { byName, counted, number, translated } from "../ui/i18n.js";

/** @typedef {(words: string) => string} Phrase */
/** @typedef {(count: number) => string} Counted */
/** @typedef {(first: string, second: string) => string} Pairing */

export const text = translated("trainer", {
  tabsLabel: "Video poker",
  tabs: {
    play: "Game",
    drill: "Drill",
    progress: "Progress",
    analyse: "Analyse",
    pays: "Pays",
    trip: "Trip",
    card: "Card",
  },
  payTable: "Pay table",
  savedTables: "Your tables",
  unsaved: "Your unsaved changes",
  fromLink: "From a link",
  /** @type {Phrase} */
  linked: (name) => `${name} (from a link)`,
  ownMachine: "Unnamed machine",
  search: "Search by name or pays",
  searchExample: "deuces, DDB, 8/5",
  noMatch: "No game matches.",
  otherPays: "The nearest game has other pays. Choose it, then change them under Pays.",
  enterOwn: "Enter a machine of your own",
  games: {
    "jacks-or-better": "Jacks or Better 9/6",
    "jacks-or-better-8-5": "Jacks or Better 8/5",
    "tens-or-better": "Tens or Better 6/5",
    bonus: "Bonus Poker 8/5",
    "double-bonus": "Double Bonus 10/7",
    "double-double-bonus": "Double Double Bonus 9/6",
    "triple-double-bonus": "Triple Double Bonus 9/7",
    "aces-and-eights": "Aces and Eights 8/5",
    "deuces-wild": "Deuces Wild, full pay",
    "deuces-wild-nsu": "Deuces Wild, Not So Ugly",
    "joker-kings": "Joker Poker, kings or better",
    "joker-two-pair": "Joker Poker, two pair or better",
    "bonus-poker-deluxe": "Bonus Poker Deluxe 9/6",
    "super-aces": "Super Aces 8/5",
    "white-hot-aces": "White Hot Aces 9/5",
    "triple-bonus-plus": "Triple Bonus Plus 9/5",
    "super-double-bonus": "Super Double Bonus 9/5",
    "super-double-double-bonus": "Super Double Double Bonus 8/5",
    "aces-and-faces": "Aces and Faces 8/5",
    "double-jackpot": "Double Jackpot 8/5",
    "triple-bonus": "Triple Bonus 11/7",
    "triple-triple-bonus": "Triple Triple Bonus 9/6",
    "royal-aces-bonus": "Royal Aces Bonus 9/6",
    "all-american": "All American 8/8/8",
    "bonus-deuces-wild": "Bonus Deuces Wild 9/4/4/3",
    "double-deuces": "Double Deuces",
    "loose-deuces": "Loose Deuces 15/8",
    "deuces-and-joker-wild": "Deuces and Joker Wild",
  },
  families: {
    jacks: "Jacks or Better",
    bonus: "Bonus",
    kicker: "Bonus with kickers",
    deuces: "Deuces Wild",
    joker: "Joker Poker",
  },
  wild: {
    none: "",
    deuces: "Twos are wild",
    joker: "Joker is wild",
    "deuces-and-joker": "Twos and joker are wild",
  },

  ready: "Video poker",
  howToPlay: "Deal, pick the cards to keep, then draw. A coach checks every hold.",
  pickHolds: "Pick the cards to keep, then draw.",
  steps: { deal: "Deal", draw: "Draw", refill: "Free refill" },
  drawAnyway: "Draw anyway",
  fix: "Fix it",
  /** @type {Phrase} */
  nowHeld: (cards) => `Now holding ${cards || "no cards"}.`,
  credits: "Credits",
  playMoney: "Play credits only. No real money.",
  stake: "Bet",
  win: "Win",
  bet: "Coins a hand",
  handsAtOnce: "Hands at once",
  otherHands: "The other hands",
  faceDown: "Face down",
  coins: "Coins",
  changing: "Your new bet or game starts with the next deal.",
  coach: "Coach",
  coaching: { warn: "Warn first", review: "Review after", silent: "Silent" },
  /** @type {Counted} */
  pays: (coins) => ` pays ${number(coins)}`,
  /** @type {Phrase} */
  tooLow: (lowest) => `: pay starts at ${lowest.toLowerCase()}`,
  lowest: byName({
    "jacks-or-better": "jacks",
    "tens-or-better": "tens",
    "kings-or-better": "kings",
    "one-pair:JQKA": "jacks",
    "one-pair:TJQKA": "tens",
    "one-pair:KA": "kings",
    "one-pair:A": "aces",
  }),

  /** @type {Phrase} */
  correct: (hold) => `Correct: you kept ${hold}.`,
  /** @type {Phrase} */
  corrected: (hold) => `Corrected: you kept ${hold}.`,
  severity: { tiny: "Tiny slip", small: "Small mistake", large: "Big mistake" },
  /** @type {(severity: string, hold: string, cost: string, hands: number) => string} */
  mistake: (severity, hold, cost, hands) =>
    `${severity}. Keep ${hold} instead: that is worth ${cost} coins more${hands > 1 ? ` over ${hands} hands` : ""}.`,
  /** @type {Counted} */
  overAllHands: (hands) => `Coins are for all ${hands} hands together.`,
  yours: "Yours",
  best: "Best",
  /** @type {Pairing} */
  averages: (whose, coins) => `${whose}: ${coins} coins`,
  why: "What differs",

  check: "Check",
  nextDrill: "Next hand",
  closeCalls: "A close decision. Which cards would you keep?",
  /** @type {Counted} */
  drillsLeft: (count) => `Practising your mistakes: ${counted(count, "right answer")} to go.`,
  /** @type {Pairing} */
  mastered: (best, kept) =>
    `Mastered: ${best === kept ? `how to keep ${best}` : `${best} over ${kept}`}.`,
  drillsDone: "All put right. Close decisions come next.",
  aboutDrills: "Drills leave your credits and progress alone.",

  record: "Your record on this table",
  noHands: "Nothing yet. Play a few hands, and your accuracy, luck and mistakes will show here.",
  hands: "Hands",
  /** @type {Counted} */
  handCount: (count) => counted(count, "hand"),
  accuracy: "Accuracy",
  givenUp: "Return given up",
  luck: "Luck (coins)",
  actual: "Credits won",
  expected: "Expected for your play",
  /** @type {Pairing} */
  chartSummary: (actual, expected) => `Credits won: ${actual}. Expected: ${expected}.`,
  aboutChart:
    "The dashed line is your skill against this table, and the gap to the solid one is luck. A hold counts against your accuracy even if you fix it after a warning.",
  reset: "Reset progress",
  resetWarning: "Your record and drills for this table will be erased. Your credits stay.",
  mistakes: "Mistakes, costliest first",
  noMistakes: "None so far.",
  /** @type {Pairing} */
  keptOver: (kept, best) =>
    kept === best ? `Chose the wrong way to keep ${kept}` : `Kept ${kept} over ${best}`,
  kind: "Kind",
  times: "Times",
  drillThese: "Drill these",

  pickCards: "Pick five cards",
  typeCards: "Or type them",
  clear: "Clear",
  allHolds: "All 32 holds",
  needFive: "They appear here once you have five cards.",
  /** @type {Counted} */
  valuesFor: (bet) => `Average coins won on a bet of ${bet}. Open a hold to see its outcomes.`,

  coinValue: "Coin value",
  badCoin: "Type 0.01 to 1,000,000.",
  handsAnHour: "Hands an hour",
});
