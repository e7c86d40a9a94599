import { rankWord } from "../cards/names.js";
import { byName, counted, number, translated } from "../ui/i18n.js";
import { text as games } from "./games/text.js";

/** @import { Kind } from "../../pkg/draw_poker.js" */

/** @typedef {(amount: number) => string} Phrase */

/**
 * @template {string} Action
 * @param {Record<Action, Phrase>} phrases
 */
const byAction = (phrases) => byName(phrases);

const limits = { fixed: "Fixed limit", pot: "Pot limit", none: "No limit" };
const formats = { cash: "Cash game", tournament: "Tournament" };
/** @type {Phrase} */
const place = (rank) => ["1st", "2nd", "3rd"][rank - 1] ?? `${rank}th`;

export const text = translated("table", {
  names: byName({
    you: "You",
    steady: "Steady",
    bold: "Bold",
    careful: "Careful",
    curious: "Curious",
    tricky: "Tricky",
    solver: "Solver",
    sage: "Sage",
    shark: "Shark",
    sphinx: "Sphinx",
    maestro: "Maestro",
  }),
  // Nothing here tells how they play: that is for the player to find.
  characters: byName({
    you: "This is how you look from the other seats.",
    steady: "Has had the same chair every Friday for thirty years.",
    bold: "Wears the sunglasses indoors.",
    careful: "Runs the town library, and brings her own tea.",
    curious: "Came for the snacks, and stayed for the cards.",
    tricky: "Nobody remembers inviting the fox.",
    solver: "Learned the game by playing itself.",
    sage: "At its best after midnight.",
    shark: "Never stops moving, and never blinks.",
    sphinx: "Has kept a straight face for four thousand years.",
    maestro: "Hears a hand of poker as three movements.",
  }),

  dealer: "Dealer button",
  blindNames: ["Small blind", "Big blind"],
  deadNames: ["No small blind", "Dead button"],
  /** @type {Phrase} */
  postedNote: (chips) => `Posted ${number(chips)}`,
  pot: "Pot",
  /** @type {(index: number, pots: number) => string} */
  potName: (index, pots) =>
    index === 0 ? "Main pot" : pots > 2 ? `${place(index)} side pot` : "Side pot",
  /** @type {(rivals: string) => string} */
  potFor: (rivals) => ` (for ${rivals})`,
  /** @type {Phrase} */
  everyone: (rivals) => `all ${rivals}`,
  bets: "Bets",
  streets: {
    first: "First betting round",
    draw: "The draw",
    /** @type {(draw: number, draws: number) => string} */
    drawOf: (draw, draws) => `Draw ${draw} of ${draws}`,
    /** @type {Phrase} */
    next: (draws) => `${counted(draws, "draw")} to come`,
    last: "Last betting round",
  },
  /** @param {number[]} draws */
  drew: (draws) => (draws.join() === "0" ? "Drew none" : `Drew ${draws.join(", ")}`),
  mucked: "Mucked",
  allIn: "All in",
  out: "Out",
  inFront: "Bet: ",
  notes: byAction({
    fold: () => "Fold",
    check: () => "Check",
    call: (chips) => `Call ${number(chips)}`,
    bet: (chips) => `Bet ${number(chips)}`,
    raise: (chips) => `Raise to ${number(chips)}`,
    draw: (cards) => (cards === 0 ? "Drew none" : `Drew ${cards}`),
  }),
  /** @type {Phrase} */
  boughtNote: (chips) => `Bought ${number(chips)}`,
  youWin: "You win",
  /** @type {(who: string) => string} */
  theyWin: (who) => `${who} wins`,
  split: "Split pot",
  champion: "Champion",
  playedOn: "The others played on for their places.",
  youFinished: "You finished",
  place,
  /** @type {(rank: number, seats: number) => string} */
  finished: (rank, seats) => `You finished ${place(rank)} of ${seats}.`,

  /** @type {Phrase} */
  handNumber: (hand) => `Hand ${hand}`,
  /** @type {(small: number, big: number, ante: number) => string} */
  blinds: (small, big, ante) =>
    `Blinds ${number(small)}/${number(big)}${ante > 0 ? `, ante ${number(ante)}` : ""}`,
  /** @type {Phrase} */
  ante: (chips) => `Ante ${number(chips)}`,
  /** @type {(small: number, big: number, hands: number) => string} */
  rise: (small, big, hands) =>
    `${number(small)}/${number(big)} ${hands === 1 ? "next hand" : `in ${hands} hands`}`,
  /** @type {(left: number, seats: number) => string} */
  left: (left, seats) => `${left} of ${seats} left`,

  prompts: {
    /** @type {(chips: number, pot: number) => string} */
    call: (chips, pot) =>
      `Your turn. It costs ${number(chips)} to call and stay in. The pot holds ${number(pot)}.`,
    /** @type {(chips: number) => string} */
    callAllIn: (chips) => `Your turn. A call takes your last ${number(chips)}.`,
    check: "Your turn. You can check, and stay in for free.",
    draw: "Pick the cards to exchange, then draw.",
    drawFew: "Exchange up to three cards, or four if you keep an ace.",
    cannotOpen: "Your turn. It takes a pair of jacks to open, so check.",
  },
  newcomer: "New to poker?",
  markAhead: "You can pick your cards now.",
  buttons: {
    fold: "Fold",
    check: "Check",
    /** @type {Phrase} */
    call: (chips) => `Call ${number(chips)}`,
    /** @type {Phrase} */
    callAllIn: (chips) => `Call ${number(chips)}, all\u00a0in`,
    /** @type {Phrase} */
    bet: (chips) => `Bet ${number(chips)}`,
    /** @type {Phrase} */
    raise: (chips) => `Raise to ${number(chips)}`,
    /** @type {Phrase} */
    allIn: (chips) => `All in for ${number(chips)}`,
    unsized: { bet: "Bet", raise: "Raise" },
    /** @type {Phrase} */
    draw: (cards) => (cards === 0 ? "Draw no cards" : `Draw ${counted(cards, "card")}`),
    tooMany: "Too many cards",
    skip: "Skip ahead",
    nextHand: "Next hand",
    newTournament: "New tournament",
    /** @type {Phrase} */
    topUp: (chips) => `Add ${number(chips)} and deal`,
    review: "Review",
  },
  sizes: { least: "Min", "half-pot": "½ pot", pot: "Pot", "all-in": "All in" },
  slider: "Size of the bet",
  amount: "Amount",

  deeds: byAction({
    fold: () => "folded",
    check: () => "checked",
    call: (chips) => `called ${number(chips)}`,
    bet: (chips) => `bet ${number(chips)}`,
    raise: (chips) => `raised to ${number(chips)}`,
    draw: (cards) => (cards === 0 ? "drew no cards" : `drew ${cards}`),
  }),
  /** @type {(who: string, deed: string) => string} */
  did: (who, deed) => `${who} ${deed}.`,
  /** @type {Phrase} */
  dealing: (hand) => `Hand ${number(hand)} is dealt.`,
  /** @type {(who: string, chips: number) => string} */
  bought: (who, chips) => `${who} bought ${counted(chips, "more chip")}.`,
  /** @type {(who: string, chips: number) => string} */
  posted: (who, chips) => `${who} posted ${number(chips)} to be dealt in.`,
  dealtAgain: "Nobody opened, so everyone antes again and gets new cards.",
  noSmallBlind: "Nobody posts the small blind this hand.",
  /** @type {(who: string, chips: number) => string} */
  tookBack: (who, chips) => `${who} took back ${number(chips)} that nobody matched.`,
  /** @type {(who: string, chips: number) => string} */
  wins: (who, chips) => `${who} won ${chips > 0 ? number(chips) : "the hand"}`,
  /** @type {(shares: string, followsPot: boolean) => string} */
  outcome: (shares, followsPot) => `${followsPot ? ": " : ""}${shares}.`,
  reasons: {
    uncontested: "Nobody else stayed in.",
    mucked: "The beaten hands were mucked: thrown away unseen.",
    /** @type {(hand: string) => string} */
    split: (hand) =>
      `The hands are equal: ${hand.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}.`,
    /** @type {(won: string, lost: string) => string} */
    category: (won, lost) => `${won} beats ${lost.toLowerCase()}.`,
    /** @type {(category: string, won: number, lost: number) => string} */
    rank: (category, won, lost) =>
      `${category} against ${category.toLowerCase()}: ${rankWord(won)} beats ${rankWord(lost)}.`,
    /** @type {(hand: string, won: number, lost: number) => string} */
    kicker: (hand, won, lost) =>
      `Tied on ${hand.toLowerCase()}, so a side card (the kicker) decides: ${rankWord(won)} beats ${rankWord(lost)}.`,
  },

  friends: "Play with friends",
  changeGame: "Change the game",
  legends: {
    game: "Game",
    format: "Format",
    limit: "Betting",
    antes: "Antes",
    opponents: "Opponents",
    level: "Level",
    pace: "Pace",
  },
  formats,
  limits,
  antesOrNot: { off: "None", on: "Everyone antes" },
  levels: { casual: "Casual", expert: "Expert" },
  paces: { steady: "Relaxed", quick: "Quick", instant: "Instant" },
  hints: {
    cash: "Play for as long as you like.",
    tournament: "Play until one seat has every chip.",
    fixed: "Bets come in set sizes.",
    pot: "Bet up to the size of the pot.",
    none: "Bet anything, up to all you have.",
    mixed: "Each game has its usual limit.",
  },
  sitDown: "Take a seat",
  /** @param {Kind} kind */
  kind({ variant = "five-card-draw", mixed, antes, limit, tournament, opponents, level }) {
    const game = mixed
      ? games().names.mixed
      : `${games().names[variant]}, ${limits[limit].toLowerCase()}`;
    const format = `${tournament ? "tournament" : "cash game"}${antes ? " with antes" : ""}`;
    return `${game} ${format}, ${counted(opponents, `${level} opponent`)}`;
  },

  howToPlay: "How to play",
  rules: {
    blinds:
      "The two seats after the dealer button (D) must put chips in: the small and the big blind. With two players, the button posts the small one.",
    antes: "Before the deal, everyone puts a few chips in the pot: the ante.",
    betting:
      "Call to match the bet, raise it, or fold. With nothing to match, you can check for free.",
    fixed:
      "Bets and raises come in one size in the first half of a hand, and double in the second.",
    pot: "A bet or raise adds at most what the pot would hold after a call.",
    none: "Bet at least the big blind, and raise by at least the last bet or raise. You can always go all in: bet every chip you have.",
    showdown:
      "The best hand left wins the pot. Bets that an all-in player could not match go in a side pot, for the others.",
    habits: "Press a player to see what you have noticed of their habits.",
    cash: "The chips are for play, and you get more if you run out.",
    tournament: "The blinds rise every six hands. Run out of chips and you are out.",
  },

  /** @type {Phrase} */
  watched: (hands) => (hands === 0 ? "No hands seen yet" : `Seen over ${counted(hands, "hand")}`),
  noTraits: "Nothing stands out yet. Habits take ten hands or more to show.",
  traits: {
    loose: ["Loose", "Plays far more hands than most."],
    tight: ["Tight", "Plays far fewer hands than most."],
    aggressive: ["Aggressive", "Bets and raises far more than calls."],
    passive: ["Passive", "Calls far more than bets or raises."],
    bluffs: ["Bluffs", "Often caught betting with nothing."],
    honest: ["Honest", "Has had a hand when called."],
    traps: ["Sets traps", "Seen to hide a strong hand."],
    "stands-pat": ["Stands pat", "Draws no cards more often than luck explains."],
  },
  tallies: {
    played: "Chose to play",
    raised: "Raised before the draw",
    pats: "Drew no cards",
    bluffs: "Last bets shown to be bluffs",
  },
  /** @type {(count: number, total: number) => string} */
  outOf: (count, total) => `${number(count)} of ${number(total)}`,

  results: "Results",
  result: "Result",
  otherGames: "Other games",
  yourNet: "Your net chips",
  yourPlaces: "Your finishes",
  standing: "Chips or place",
  playing: "Under way",
  /** @type {Phrase} */
  hands: (count) => counted(count, "hand"),
  /** @type {(net: string, hands: number) => string} */
  netOver: (net, hands) => `${net} in ${counted(hands, "hand")}`,
  seat: "Seat",
  net: "Net",
  review: "Review the last hand",
  /** @type {Phrase} */
  allCardsUp: (hand) => `Hand ${number(hand)}, all cards up`,
  savePhh: "Save the hand history (PHH)",
});
