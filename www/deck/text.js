import { counted, translated } from "../ui/i18n.js";

export const text = translated("deck", {
  shuffle: "Shuffle",
  sort: "Put in order",
  joker: "Joker",
  /** @type {(shuffled: boolean, left: number, size: number) => string} */
  state: (shuffled, left, size) =>
    `${shuffled ? "Shuffled" : "In order"}, ${left} of ${size} cards left.`,
  pick: "Pick a card to see how it is written.",
  /** @param {string} card */
  dealt: (card) => `${card}, dealt`,
  spellings: {
    number: "Number",
    suitFirst: "Suit first",
    code: "Code",
    english: "English",
    japanese: "Japanese",
  },
  /** @type {(n: number, suit: number, rank: number) => string[]} */
  arithmetic: (n, suit, rank) => [
    `suit = ${n} / 13 = ${suit} (spades 0, hearts 1, diamonds 2, clubs 3)`,
    `rank = ${n} % 13 + 1 = ${rank}`,
  ],
  jokerNumber: "The joker comes after the cards numbered 0 to 51. It has no suit or rank.",
  dealing: "Deal",
  players: "Players",
  /** @param {number} seat */
  player: (seat) => `Player ${seat}`,
  /** @type {(players: number) => string} */
  deal: (players) => (players === 1 ? "Deal five" : "Deal five each"),
  reshuffle: "Reshuffle",
  /** @type {(left: number, players: number) => string} */
  tooFew: (left, players) =>
    `Only ${counted(left, "card")} left: too few for ${counted(players, "player")}. They stay in the deck.`,
  fairness: "Is this shuffle fair?",
  method: "Method",
  methods: {
    "fisher-yates": { label: "Fisher–Yates", hint: "The one that the games here use" },
    "pull-from-pile": { label: "Pull from a pile", hint: "Random cards go onto a new pile" },
    "many-swaps": { label: "2,000 random swaps", hint: "Any two places each time" },
    "few-swaps": { label: "100 random swaps", hint: "The same, with less patience" },
    "swap-with-any": { label: "Swap each with any", hint: "Each place in turn with any place" },
  },
  runs: "Shuffles (up to 1,000,000)",
  run: "Run",
  running: "Shuffling…",
  map: "Heat map of how often each card landed in each place",
  across: "Place after the shuffle, first to last →",
  down: "Place before →",
  /** @type {((ratio: string) => string)[]} */
  legend: [(r) => `${r}× or less`, (r) => `${r}× (fair)`, (r) => `${r}× or more`],
  howToRead:
    "Run a shuffle many times and count where each card lands. A fair one fades to an even colour. A biased one leaves a pattern.",
  verdicts: {
    "too-few-runs": [
      "Too few shuffles to tell.",
      "Chance alone makes the map this patchy. Run at least 1,000.",
    ],
    "looks-fair": [
      "No sign of bias.",
      "Cards land about evenly: a chi-squared test at the 1% level finds no more than chance.",
    ],
    biased: [
      "This shuffle is biased.",
      "Some cards favour some places. By a chi-squared test, a fair shuffle looks this uneven less than 1 time in 100.",
    ],
  },
  /** @type {(method: string, runs: string, least: string, most: string) => string} */
  measured: (method, runs, least, most) =>
    `${method}, ${runs} runs: squares range from ${least} to ${most} times the fair count.`,
});
