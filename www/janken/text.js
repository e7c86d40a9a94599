import { counted, translated } from "../ui/i18n.js";

export const text = translated("janken", {
  signs: { rock: "Rock", scissors: "Scissors", paper: "Paper" },
  you: "You",
  choose: "Choose your hand",
  goal: "Points decide it, and some wins pay far more than others.",
  won: "You win",
  lost: "You lose",
  tied: "A tie",
  /** @type {(own: string, other: string, outcome: string, points: number[], score: number[]) => string} */
  spoken: (own, other, outcome, points, score) =>
    `${own} against ${other}. ${outcome}, ${points.join(" to ")}. Totals: ${score.join(" to ")}.`,
  think: "Think",
  thinkHint: "Let the computer player Red pick for you",
  /** @param {number} count */
  rounds: (count) => counted(count, "round"),
  restart: "Start over",
  restartWarning: "Your score against this opponent will go back to zero.",
  opponent: "Opponent",
  opponentsKeepScore: "Each keeps its own score with you",
  opponents: {
    white: { label: "White", hint: "Follows a pattern, and punishes repeats" },
    red: { label: "Red", hint: "Random, and fond of scissors" },
    balanced: { label: "Balanced", hint: "Cannot be beaten in the long run" },
    adaptive: { label: "Adaptive", hint: "Learns your habits" },
  },
  played: "It has played",
  times: "Times",
  scoring: "Points (yours : theirs)",
  battle: "Battle",
  battleHint: "Set two opponents against each other, and see who pulls ahead.",
  sides: ["First player", "Second player"],
  /** @type {((name: string) => string)[]} For a player set against itself. */
  twins: [(name) => `First ${name}`, (name) => `Second ${name}`],
  battleRounds: "Rounds (up to 100,000)",
  fight: "Start",
  /** @type {(first: string, second: string) => string} */
  lead: (first, second) => `${first}’s lead over ${second}`,
  /** @type {(totals: string, leader: string, rate: string) => string} */
  standing: (totals, leader, rate) =>
    `${totals}. ${leader ? `${leader} gains ${rate} a round.` : "They are level."}`,
});

export function opponentOptions() {
  const values = /** @type {const} */ (["white", "red", "balanced", "adaptive"]);
  return values.map((value) => ({ value, ...text().opponents[value] }));
}
