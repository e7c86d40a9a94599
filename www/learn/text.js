import { counted, number, translated } from "../ui/i18n.js";

export const text = translated("learn", {
  lessons: "Lessons",
  aboutLessons: "Each is a few hands, played at the table. Take them in any order.",
  /** @type {(title: string) => string} */
  begin: (title) => `Play “${title}”`,
  finished: "Finished",
  ways: {
    circuit: "Fifteen matches, from a kitchen table to the final.",
    puzzles: "One decision at a time. They get harder as you do.",
    rating: "How well you play, with the luck taken out.",
    study: "Set up any spot, print a chart, or bring your own hands.",
    words: "What poker's own words mean.",
  },
  words: "Poker words",

  next: "Next",
  restart: "Start again",
  /** @type {(step: number, steps: number) => string} */
  step: (step, steps) => `Step ${step} of ${steps}`,
  notQuite: "Not quite.",
  lessonDone: "Lesson finished",
  toCircuit: "Play your first match",
  allLessons: "All lessons",

  puzzles: {
    game: "Game",
    anyGame: "Any game",
    /** @type {(level: number, levels: number) => string} */
    level: (level, levels) => `Level ${level} of ${levels}`,
    /** @type {(solved: number, tried: number) => string} */
    solved: (solved, tried) => `${number(solved)} of ${number(tried)} solved`,
    shared: "A shared puzzle",
    finding: "Finding a puzzle…",
    ask: "What is your best move?",
    right: "Solved",
    wrong: "Not this time",
    next: "Next puzzle",
    why: "See why",
  },
  story: "The hand so far",
  noStory: "Nobody has acted yet.",

  rating: {
    about:
      "A rating measures what your decisions cost against sound play, whichever way the cards fell. Perfect play is 2,000, and choosing blindly is about 500.",
    counts:
      "It follows your latest 300 hands at the Table and in the Circuit. A decision for which you took a hint does not count.",
    /** @type {(hands: number) => string} */
    needed: (hands) => `Play ${counted(hands, "more hand")} of this game to get a rating.`,
    /** @type {(low: number, high: number, hands: number) => string} */
    range: (low, high, hands) =>
      `Very likely between ${number(low)} and ${number(high)}, after ${counted(hands, "hand")}.`,
    field: "How you compare",
    experts: "The experts",
    weakness: "What costs you most",
    play: "Play at the Table",
    practise: "Practise with puzzles",
  },
});
