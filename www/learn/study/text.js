import { counted, number, translated } from "../../ui/i18n.js";

/** @typedef {(ranks: string) => string} Naming */

export const text = translated("study", {
  tabs: { spot: "Spot", equity: "Equity", charts: "Charts", hands: "Your hands" },

  setUp: "Set up",
  players: "Players",
  seat: "Your seat",
  amounts: { small_blind: "Small blind", big_blind: "Big blind", ante: "Ante" },
  stacks: "Stacks, in chips",
  apply: "Study it",
  seats: ["Button", "Cutoff", "Hijack"],
  shortSeats: ["BTN", "CO", "HJ"],
  shortBlinds: ["SB", "BB"],
  /** @type {(place: number) => string} */
  early: (place) => (place === 0 ? "Under the gun" : `Under the gun + ${place}`),
  /** @type {(place: number) => string} */
  shortEarly: (place) => (place === 0 ? "UTG" : `UTG+${place}`),
  cards: "Your cards",
  /** @type {(cards: number) => string} */
  cardCount: (cards) => `That is ${counted(cards, "card")}. A hand has five, or four in Badugi.`,
  typeCards: "Or type them",
  /** @type {(card: string) => string} */
  change: (card) => `Change the ${card.toLowerCase()}`,
  /** @type {(who: string) => string} */
  whatDoes: (who) => `What does ${who} do?`,
  /** @type {(who: string) => string} */
  howMany: (who) => `How many cards does ${who} draw?`,
  yourMove: "Your move.",
  seeAdvice: "See the advice",
  over: "The hand is over. Pick an action to go back to it.",
  advice: "Advice",
  awaitsTurn: "Enter the others' actions at the table. Advice comes when it is your turn.",
  goBack: "Pick an action to go back and change it.",
  toEnd: "To the end",
  cut: "Clear from here",
  play: "Play from here",
  playAgain: "Deal it again",
  stop: "Back to the spot",
  playing: "The experts hold cards that fit how they have played.",

  equity: {
    title: "One hand against another",
    about:
      "Each hand keeps these cards and draws the rest, once. In a game of three draws, that is the last.",
    kept: ["The first hand keeps", "The second hand keeps"],
    dead: "Discards, and other cards that cannot come",
    run: "Work it out",
    hands: ["First hand", "Second hand"],
    ties: "Ties",
    /** @type {(first: number, second: number) => string} */
    draws: (first, second) =>
      `The first draws ${counted(first, "card")}, and the second ${second}.`,
    /** @type {(outcomes: number) => string} */
    exact: (outcomes) =>
      `This is exact: ${outcomes === 1 ? "there is one outcome" : `all ${number(outcomes)} outcomes were counted`}.`,
    /** @type {(outcomes: number, margin: string) => string} */
    sampled: (outcomes, margin) =>
      `This is sampled from ${number(outcomes)} deals, and is good to about ${margin}.`,
    split: "Equity counts a tie as half a win.",
  },

  chart: {
    print: "Print",
    hand: "Your hand",
    opening: "When nobody has come in",
    facing: "Against a raise from your right",
    draw: "Draw",
    pat: "Pat",
    letters: { fold: "F", check: "X", call: "C", bet: "B", raise: "R" },
    key: ["R raise", "B bet", "C call", "X check", "F fold"],
    /** @type {(depth: number) => string} */
    about: (depth) =>
      `Sound play at a table of six, ${depth} big blinds deep. A figure is how often it makes that move, where that is under 85%: the other cards, or chance, decide the rest. The big blind's raiser is the button. “Draw” is the usual number of cards when you are first to draw against a raiser.`,
    to: " to ",
    withDeuce: ", with a deuce",
    /** @type {Record<import("../../../pkg/draw_poker.js").HandFamily, Naming>} */
    families: {
      "two-deuces": () => "Two deuces or more",
      made: () => "Straight or better",
      trips: (ranks) => ranks,
      "two-pair": (ranks) => `Two pair, ${ranks} on top`,
      pair: (ranks) => ranks,
      "flush-draw": () => "Four to a flush",
      "straight-draw": () => "Open-ended straight draw",
      "no-pair": (ranks) => `No pair, ${ranks} high`,
      "pat-low": (ranks) => `Made low, ${ranks}`,
      "one-card-draw": (ranks) => `One-card draw, ${ranks}`,
      "two-card-draw": (ranks) => `Two-card draw, ${ranks}`,
      "three-card-draw": (ranks) => `Three-card draw, ${ranks}`,
      badugi: (ranks) => `Badugi, ${ranks}`,
      "three-cards": (ranks) => `Three cards, ${ranks}`,
      "two-cards": (ranks) => `Two cards, ${ranks}`,
      rest: () => "Anything else",
    },
    lowKey: "A low hand or draw is named by the highest card that it keeps.",
  },

  hands: {
    bring: "Bring your hands",
    about:
      "PHH, PHHS or PokerStars files. Drop them here, pick them, or paste their text. Nothing leaves this browser.",
    pick: "Pick files",
    paste: "Or paste here",
    pasted: "Pasted text",
    reading: "Reading…",
    tooLarge:
      "That is more than 20 MB, so nothing was read. Bring fewer files at a time, or split the file.",
    /** @type {(file: string) => string} */
    unreadable: (file) => `The browser could not open ${file}, so nothing was read.`,
    /** @type {(read: number, added: number, skipped: number) => string} */
    outcome: (read, added, skipped) =>
      `Read ${counted(read, "hand")}${added < read ? `, and added ${number(added)}` : ""}.${skipped > 0 ? ` Skipped ${number(skipped)}.` : ""}`,
    /** @type {(file: string, line: number) => string} */
    where: (file, line) => `${file}, line ${number(line)}: `,
    faults: {
      "other-game": "a game or limit that is not played here",
      cancelled: "the hand was cancelled",
      "cut-short": "the hand is cut short",
      impossible: "the hand cannot have been played",
      unreadable: "this is not written as a PHH or PokerStars hand",
    },
    makeRoom: "Keep the latest",
    /** @type {(most: number, going: number) => string} */
    roomWarning: (most, going) =>
      `Up to ${number(most)} imported hands are kept, so only the latest will stay${going > 0 ? `, and ${number(going)} that you brought before will go` : ""}. The hands that you played here are not touched.`,
    list: "Costliest decisions first",
    none: "Hands that you bring are listed here, with the coach's view of each decision.",
    units:
      "Both figures are in big blinds, and the cost is that of the hand's worst decision. In a cash game's review, a chip is a cent.",
    follow: "Where a hand tells several players' cards, take the seat of",
    result: "Result",
    cost: "Cost",
    clear: "Remove them all",
    clearWarning:
      "The imported hands will be removed from this browser. Your files are not touched.",
  },
});
