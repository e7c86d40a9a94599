import { cardNames, cardSigns } from "../../cards/names.js";
import { counted, number, translated } from "../../ui/i18n.js";

/** @typedef {(amount: number) => string} Phrase */
/** @typedef {(words: string) => string} Wrap */
/** @typedef {(equity: string, needed: string) => string} Reason */

/** @type {Phrase} */
const chips = (amount) => counted(Number(amount.toFixed(1)), "chip");

export const text = translated("coach", {
  coach: "Coach",
  entrance: "Coach and past hands",
  switch: "Coach me",
  aboutSwitch: "A hint when you ask for one, and a review of each hand.",
  hint: "Hint",
  closeHint: "Close the hint",
  awaitsTurn: "The next hint comes with your turn.",
  thinking: "Playing it out…",
  failed: "The coach could not work this out. Reload the page, and try again.",

  share: "Equity: how often you win",
  /** @type {Phrase} */
  price: (call) => `Pot odds: needed to call ${number(call)}`,
  /** @type {Wrap} */
  over: (share) => `Over ${share}`,
  /** @type {Wrap} */
  under: (share) => `Under ${share}`,
  option: "Option",
  worth: "Worth, in chips",
  played: "Sound play",
  ranges: "What a sound player would hold by now",
  /** @type {(who: string, others: number) => string} */
  andOthers: (who, others) => `${who} and ${others} more`,
  /** @type {Record<import("../../../pkg/draw_poker.js").HandClass, string>} From the weakest. */
  hands: {
    "no-pair": "No pair",
    "low-pair": "A low pair",
    "high-pair": "Jacks to aces",
    "pair-or-less": "A pair or less",
    "two-pair": "Two pair",
    "three-of-a-kind": "Three of a kind",
    "straight-or-better": "A straight or better",
    "straight-or-flush": "A straight or flush",
    "full-house": "A full house",
    "four-of-a-kind-or-better": "Four of a kind or better",
    "long-draw": "A long draw",
    "two-card-draw": "A two-card draw",
    "one-card-draw": "A one-card draw",
    "no-low": "A pair or worse",
    "queen-to-ace-low": "A queen to ace low",
    "jack-or-ten-low": "A jack or ten low",
    "nine-low": "A nine low",
    "eight-low": "An eight low",
    "seven-low": "A seven low",
    "two-cards": "Two cards or fewer",
    "rough-three-cards": "Three high cards",
    "smooth-three-cards": "Three low cards",
    "rough-badugi": "A jack to king badugi",
    "middling-badugi": "A nine or ten badugi",
    "smooth-badugi": "An eight badugi or better",
  },
  /** @type {(cards: string[]) => string} */
  keep: (cards) => `Keep ${cardSigns(cards)}.`,
  /** @type {(cards: string[]) => string} */
  throwing: (cards) => `Exchange ${cardNames(cards)}`,
  /** @type {Wrap} */
  suggests: (option) => `The coach’s pick: ${option}.`,
  facts: {
    /** @type {Phrase} */
    short: (blinds) => `Only ${counted(blinds, "big blind")} can be won or lost.`,
    /** @type {Phrase} */
    toSpeak: (rivals) =>
      `${rivals === 1 ? "One player has" : `${rivals} players have`} yet to act.`,
    /** @type {(who: string, cards: number) => string} */
    drew: (who, cards) => (cards === 0 ? `${who} stood pat.` : `${who} drew ${cards}.`),
    actsLast: "You act last.",
    actsEarly: "You are out of position.",
  },
  /** @type {Record<import("../../../pkg/draw_poker.js").Why, Reason>} */
  why: {
    "price-too-high": (equity, needed) =>
      `You win ${equity} of the time, and a call needs ${needed}.`,
    "more-to-pay": (equity, needed) =>
      `You would win ${equity} of the time against the ${needed} that a call needs, but the hands that keep betting tend to beat yours.`,
    "price-is-right": (equity, needed) =>
      `You win ${equity} of the time, and a call needs only ${needed}.`,
    "slow-play": (equity) =>
      `You win ${equity} of the time, and a call keeps worse hands in where a raise would drive them out.`,
    "more-to-win": (equity, needed) =>
      `You win ${equity} of the time, short of the ${needed} that a call needs, but what you can win later makes up for it.`,
    "toss-up": (equity, needed) =>
      `You win ${equity} of the time and a call needs ${needed}. With all that can follow, calling and folding are worth about the same.`,
    "check-behind": (equity) =>
      `You win ${equity} of the time, and a bet would not drive out enough better hands.`,
    "check-ahead": (equity) =>
      `You win ${equity} of the time, but a bet would earn no more than a check.`,
    "cannot-open": () =>
      "It takes a pair of jacks to open, and you can still call if someone does.",
    value: (equity) =>
      `This is for value: you win ${equity} of the time, and more worse hands stay in than better ones.`,
    "take-it-now": (equity) =>
      `You win ${equity} of the time, so you are glad to take the pot now, or to be paid by the few worse hands that stay.`,
    "semi-bluff": (equity) =>
      `This is a semi-bluff: you win ${equity} of showdowns, but they may fold, and if not you can still improve.`,
    "take-the-lead": (equity) =>
      `You win ${equity} of the time, and can still improve. They will hardly all fold, but putting in a bet takes the lead and hides your best hands.`,
    bluff: (equity) => `This is a bluff: you win ${equity} of showdowns.`,
    "set-the-price": (equity) =>
      `You win ${equity} of the time. Betting now sets the price, before they can bet more.`,
    "pat-made": () => "Your hand is made, so stand pat.",
    "pat-ahead": () => "Your hand is often good enough as it is, and a draw could spoil it.",
    "pat-as-bluff": () => "This is a bluff: standing pat looks strong, and sets up a bet.",
    break: () =>
      "Your hand is made, but it is too often beaten here, so break it for a better one.",
    "keep-made": () => "That is your hand so far, and new cards can only help it.",
    "keep-more": () => "That is your hand so far, with what gives it the most ways to improve.",
    "pose-as-two-pair": () =>
      "Drawing one poses as two pair or a big draw, at little cost to your chances.",
    "pose-as-trips": () =>
      "Keeping a side card poses as three of a kind, at little cost to your chances.",
    disguise: () =>
      "Drawing fewer than you could makes your hand look better, at little cost to your chances.",
    "draw-to-four": () => "One card can complete a straight or a flush.",
    "draw-afresh": () =>
      "What you hold is unlikely to win, so keep its best part and look for more.",
    "draw-low": () => "Those give you the best chance of a good low.",
  },
  /** @type {Wrap} */
  worseStay: (hands) => `The commonest worse hand to stay in: ${hands.toLowerCase()}.`,
  /** @type {Wrap} */
  betterFold: (hands) => `The commonest better hand to fold: ${hands.toLowerCase()}.`,
  /** @type {Wrap} */
  folds: (share) => `It wins the pot at once ${share} of the time.`,
  theseRivals: "these opponents",
  /** @type {Wrap} */
  inParticular: (rivals) => `Against ${rivals} in particular:`,
  /** @type {(option: string, gain: number) => string} */
  wouldEarn: (option, gain) =>
    `“${option}” earns about ${chips(gain)} more. It would not against good players.`,
  caveat:
    "Worth is the chips that you can expect from here on against good players, and “Sound play” is how often such a player would choose it with your cards. Both are estimates.",

  marks: { best: "Best", close: "Close", mistake: "Mistake" },
  /** @type {Record<"best" | "close" | "mistake", Phrase>} */
  verdicts: {
    best: () => "Well played. See why",
    close: () => "Close to the best. See why",
    mistake: (cost) => `Mistakes cost ${chips(cost)}. See why`,
  },
  /** @type {(turn: number, turns: number) => string} */
  decision: (turn, turns) => `Decision ${turn} of ${turns}`,
  /** @type {Wrap} */
  chose: (option) => `You chose: ${option}.`,
  /** @type {(cards: string[]) => string} */
  threw: (cards) => `You threw ${cardSigns(cards)}.`,
  /** @type {Phrase} */
  gaveUp: (cost) => `That cost about ${chips(cost)}.`,
  study: "Study this",
  imports: "Bring hands from other sites",
  unseen: "The history does not tell these cards, so there is nothing to advise on.",
  back: "Back",
  next: "Next",
  done: "Done",
  slider: "Point in the hand",

  noHands: "Hands that you finish at this table will be listed here.",
  /** @type {(done: number, hands: number) => string} */
  judging: (done, hands) => `Looking over your hands: ${number(done)} of ${number(hands)}`,
  /** @type {Phrase} */
  whereChipsWent: (hands) => `Where your chips went, over ${counted(hands, "hand")}`,
  parts: { dealt: "Cards dealt", play: "Mistakes", luck: "Later luck", net: "Result" },
  aboutParts:
    "“Cards dealt” is what your hands were worth with sound play on all sides. “Later luck” is the draw, and what the others turned out to hold and do. Only the mistakes are up to you.",
  habits: "Your costliest habits",
  noHabits: "No mistake has come up often enough to be a habit.",
  /** @type {(cost: number, hands: number) => string} */
  costOver: (cost, hands) =>
    `About ${chips(cost < 10 ? cost : Math.round(cost))} in ${counted(hands, "hand")}.`,
  leaks: {
    loose: ["Playing weak hands.", "Fold more of them before the draw."],
    "pays-off": ["Calling when beaten.", "Believe more of the bets after the draw."],
    folds: ["Folding too soon.", "Weigh the price against the pot before you give up."],
    passive: ["Missing bets.", "Bet or raise more often, where you now check or call."],
    overplays: ["Betting too freely.", "Ask which worse hand calls, or which better hand folds."],
    sizing: ["Betting the wrong amount.", "The bet was right, but another size earned more."],
    draws: ["Drawing the wrong cards.", "Keep what makes your hand, or your best draw."],
  },

  pastHands: "Past hands",
  order: "Order of the hands",
  orders: { latest: "Latest", costliest: "Costliest mistakes", won: "Most won", lost: "Most lost" },
  columns: { hand: "Hand", chips: "Chips", cost: "Mistakes" },
  more: "Show more",
  saveAll: "Save them all (PHHS)",
  keeps:
    "The last 200 hands of each kind of game are kept in this browser, in 1.6 MB for all of them.",
});
