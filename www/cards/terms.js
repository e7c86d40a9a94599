// Poker's own words, and what each means.

import { translated } from "../ui/i18n.js";

/**
 * Where two patterns match at one place, the earlier term is taken.
 * @type {Record<string, [name: string, pattern: string, meaning: string]>}
 */
const english = {
  "royal-flush": [
    "Royal flush",
    "royal flush",
    "The ten, jack, queen, king and ace of one suit. It is the best straight flush.",
  ],
  "straight-flush": [
    "Straight flush",
    "straight flush",
    "Five cards in a row, all of one suit. It beats four of a kind.",
  ],
  "five-of-a-kind": [
    "Five of a kind",
    "five of a kind",
    "Five cards of one number or letter, which takes a wild card. It beats everything.",
  ],
  "four-of-a-kind": [
    "Four of a kind",
    "four of a kind",
    "Four cards of one number or letter. It beats a full house.",
  ],
  "full-house": [
    "Full house",
    "full house",
    "Three of a kind and a pair together. It beats a flush.",
  ],
  flush: ["Flush", "flush(?:es)?", "Five cards of one suit, in any order. It beats a straight."],
  straight: [
    "Straight",
    "straights?",
    "Five cards in a row, of any suits. It beats three of a kind.",
  ],
  "three-of-a-kind": [
    "Three of a kind",
    "three of a kind|trips",
    "Three cards of one number or letter. It beats two pair.",
  ],
  "two-pair": ["Two pair", "two pair", "Two different pairs in one hand. It beats one pair."],
  "one-pair": [
    "One pair",
    "one pair|pairs?",
    "Two cards of one number or letter. It beats a high card, and the higher pair wins.",
  ],
  "high-card": [
    "High card",
    "high card|no pair",
    "Nothing matches, so the hand is worth only its highest card. It is the weakest rank.",
  ],
  rank: [
    "Rank",
    "ranks?",
    "The kind of hand that some cards make, such as a pair or a flush. The rarer rank wins.",
  ],
  hand: [
    "Hand",
    "(?:this|each|new|every|next) hand",
    "The cards that you hold. It also means one whole turn of the game, from giving out the cards until someone wins.",
  ],
  suit: [
    "Suit",
    "suits?",
    "The symbol on a card: spades, hearts, diamonds or clubs. No suit beats another.",
  ],
  kicker: [
    "Kicker",
    "kicker|side card",
    "A card that is no part of a pair, or of three or four of a kind. It decides between hands that are otherwise equal.",
  ],
  draw: [
    "Draw",
    "the draw|drew",
    "To exchange some of your cards for new ones. A hand that needs a card to become good is also called a draw.",
  ],
  pat: [
    "Stand pat",
    "(?:stands?|stood|standing) pat",
    "To keep all your cards at the draw. It suggests a hand that is already made.",
  ],
  "pot-odds": [
    "Pot odds",
    "pot odds",
    "What a call costs, as a share of the pot that it could win. If you win more often than that, the call gains.",
  ],
  "side-pot": [
    "Side pot",
    "side pots?|main pot",
    "A player who is all in can win only the main pot, which they have matched. Further bets go in a side pot, for the others.",
  ],
  "pot-limit": [
    "Pot limit",
    "pot limit",
    "Betting in which you may bet up to the size of the pot.",
  ],
  "fixed-limit": [
    "Fixed limit",
    "fixed limit",
    "Betting in which every bet and raise has a set size.",
  ],
  "no-limit": ["No limit", "no limit", "Betting in which you may bet any number of your chips."],
  pot: [
    "Pot",
    "pots?",
    "All the chips that have been put in during a hand. The winner takes them.",
  ],
  blind: [
    "Blinds",
    "(?:small |big )?blinds?",
    "Chips that two players must put in before the cards are given out, so that there is something to win. The big blind is twice the small. The duty moves round the table.",
  ],
  ante: ["Ante", "antes?", "A few chips that everyone puts in before the cards are given out."],
  button: [
    "Dealer button",
    "dealer button",
    "The disc marked D. Its seat acts last after the draw, and it moves one seat clockwise every hand.",
  ],
  check: [
    "Check",
    "check(?:s|ed)?",
    "To stay in without adding chips. You can only while there is no bet to match.",
  ],
  value: [
    "Value bet",
    "for value|value bets?",
    "A bet with a good hand, made to be called by a worse one.",
  ],
  bet: [
    "Bet",
    "bets?",
    "To put chips in when there are none to match. The others must then match them or fold.",
  ],
  call: [
    "Call",
    "call(?:s|ed)?",
    "To match the chips that someone has put in, and so stay in the hand.",
  ],
  raise: [
    "Raise",
    "rais(?:es?|ed)",
    "To match a bet and add more. The others must then match that or fold.",
  ],
  fold: [
    "Fold",
    "fold(?:s|ed)?",
    "To give up the hand. You pay no more, and lose what you have put in.",
  ],
  "all-in": [
    "All in",
    "all[ \\u00a0-]in",
    "To have put in all your chips. You stay in to the end, and can win as much from each rival as you put in.",
  ],
  stack: ["Stack", "stacks?", "The chips that a player has left."],
  showdown: [
    "Showdown",
    "showdowns?",
    "The end of a hand, when those who are still in show their cards and the best hand wins.",
  ],
  muck: ["Muck", "muck(?:ed)?", "To throw a hand away without showing it."],
  "semi-bluff": [
    "Semi-bluff",
    "semi-bluff",
    "A bet with a hand that is weak now, but that the draw may make strong.",
  ],
  bluff: [
    "Bluff",
    "bluff(?:s|ed|ing)?",
    "A bet with a weak hand, made so that a better one will fold.",
  ],
  position: [
    "Position",
    "(?:out of )?position",
    "Where you come in the order of play. It is best to act last, when you have seen what the others did.",
  ],
  equity: [
    "Equity",
    "equity",
    "How often your hand would win if nobody folded, with a tie as part of a win.",
  ],
  range: [
    "Range",
    "ranges?",
    "All the hands that a player might hold, given how they have played.",
  ],
  open: ["Open", "to open|openers", "To make the first bet or raise of a hand."],
  wild: ["Wild card", "wild", "A card that stands for whichever card makes your hand best."],
  low: [
    "Lowball",
    "lowball|\\w+-\\u2060\\w+ low",
    "A game in which the lowest hand wins. A low is named by its two highest cards, and the best in 2-7 is 7-5-4-3-2.",
  ],
  badugi: [
    "Badugi",
    "badugis?|(?:one|two|three)-card (?![a-z]{2})\\w+",
    "Four cards that all differ in both number and suit. The lowest wins, and any badugi beats a hand in which only three cards count.",
  ],
  tournament: [
    "Tournament",
    "tournaments?",
    "A game in which the blinds keep rising, and play goes on until one player has all the chips.",
  ],
  sound: [
    "Sound play",
    "sound play(?:er)?",
    "Play that a clever rival can gain little against. The experts and the coach have learned it by playing themselves.",
  ],
  leak: ["Leak", "leaks?", "A habit that costs a player chips."],
  hold: ["Hold", "(?:best |your )holds?", "The cards that you choose to keep at the draw."],
  "pay-table": [
    "Pay table",
    "pay tables?",
    "The list of what a video poker machine pays for each rank.",
  ],
};

export const terms = translated("terms", english);
