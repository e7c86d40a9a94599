import { counted, number, translated } from "../ui/i18n.js";

export const text = translated("play", {
  goal: "Make the best poker hand you can.",
  beforeDraw: "Pick the cards to exchange, then draw.",
  afterDraw: "That is your final hand.",
  /** @param {number} count */
  draw: (count) => (count === 0 ? "Draw (keep all)" : `Draw ${counted(count, "card")}`),
  deal: "Deal",
  /** @param {string} cards */
  dealt: (cards) => `Dealt: ${cards}.`,
  /** @param {string} cards */
  drew: (cards) => `Drew: ${cards}.`,
  ladder: "Ranks, best first",
  /** @type {(made: number, all: number) => string} */
  collected: (made, all) => `${made} of ${all} made`,
  /** @type {(times: number) => string} */
  times: (times) => `×${number(times)}`,
  novelty: { first: "Your first!", best: "Your best yet" },
  /** @type {(odds: string) => string} */
  fromThatDraw: (odds) => `${odds} from that draw`,
  /** @type {(odds: string) => string} */
  onTheDeal: (odds) => `${odds} on the deal`,
  handWaiting: "Your own hand comes back after this one.",
  invitation: "Ready to play against someone?",
  firstLesson: "Learn in five minutes",
  rules: "Rules",
  change: "Change",
  ace: "The ace",
  ruleSets: { "ace-low": "Ace-low, the tutorial's rule", standard: "Standard rules" },
  aceLow: "Ace-low rules",
  joker: { label: "Joker", hint: "A 53rd card that stands for any other" },
  withJoker: "Joker is wild",
  withoutJoker: "No joker",
  applyNow: "Apply to this hand",
  appliedNow: "Applied to this hand.",
  /** @param {string} changes */
  fromNextDeal: (changes) => `From the next deal: ${changes}`,
  /** @param {string} category */
  wouldBe: (category) => `Under standard rules, this would be a ${category.toLowerCase()}.`,
  adoptStandard: "Use them from the next deal",
  setUp: "Set up a hand",
  cards: {
    label: "Cards",
    hint: "The first five are dealt, and any more are drawn in order. Write them as you like: As, H10, ♦K or jack of clubs.",
  },
  dealThese: "Deal these cards",
  coach: "Coach",
  hint: "Hint",
  marked: "The best exchange is marked.",
  alreadyBest: "Yours is already the best exchange.",
  forfeits: "A hint, or a look at the choices, gives up this hand's points.",
  /** @type {(hold: string, cards: string) => string} */
  namely: (hold, cards) => `${hold} (${cards.toLowerCase()})`,
  choices: "All 32 choices",
  choicesHint: "The bright cards are kept. The figure is the points that this brings on average.",
  chances: { select: "Chances if you draw now", done: "The chances you took" },
  /** @type {(points: number) => string} */
  points: (points) => counted(points, "pt"),
  /** @type {(hold: string, points: string) => string} */
  outlook: (hold, points) => `Keeping ${hold} averages ${points} points.`,
  /** @type {(hold: string) => string} */
  wasBest: (hold) => `Best exchange: you kept ${hold}.`,
  /** @type {(hold: string, points: string) => string} */
  wasNotBest: (hold, points) => `Keeping ${hold} averages ${points} points more than your choice.`,
  /** @type {(points: number) => string} */
  scored: (points) => `This hand: ${counted(points, "point")}.`,
  /** @type {(points: number, hands: number) => string} */
  total: (points, hands) => `Total: ${counted(points, "point")} in ${counted(hands, "hand")}.`,
  unscored: {
    "set-up": "A set-up hand scores nothing.",
    linked: "A linked hand scores nothing.",
    hinted: "A hinted hand scores nothing.",
    uncoached: "Scoring starts with the next hand.",
  },
});
