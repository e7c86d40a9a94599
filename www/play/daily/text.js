import { counted, number, translated } from "../../ui/i18n.js";

/** @import { DailyScore } from "../../../pkg/draw_poker.js" */

/** @param {DailyScore} score */
const accuracy = (score) => `${number(score.accuracy)}%`;

export const text = translated("daily", {
  about: "Everyone gets these ten deals, and one try. Keep the cards that give the best chances.",
  challenged: "A friend has played these ten. You will see how you compare at the end.",
  late: "This date has passed, so it does not add to your streak.",
  tooEarly:
    "That link is for a date that has not come yet by this device's clock. Open it again then.",
  ownLink: "That link is your own result.",
  tooManyFriends: "That date has 20 friends' results already. Remove one, and open the link again.",
  /** @type {(name: string) => string} */
  remove: (name) => `Remove ${name}`,
  removeWarning: "This result will be taken off the list. Opening its link again brings it back.",
  finishYesterday: "Finish yesterday's ten",
  /** @type {(place: number) => string} */
  handOf: (place) => `Hand ${place} of 10`,
  /** @type {(score: DailyScore) => string} */
  soFar: (score) => `${accuracy(score)} accurate so far`,
  next: "Next hand",
  seeResult: "See the result",
  back: "Back to Play",
  playToday: "Today's ten",
  accuracy,
  skill: "Accuracy",
  aboutAccuracy: "How close your choices were to the best. Luck has no part in it.",
  /** @type {(score: DailyScore) => string} */
  summary: (score) => `${accuracy(score)} accurate · ${score.best_holds}/10 best holds`,
  /** @type {(score: DailyScore) => string} */
  judgement: ({ points, best_holds, points_at_best }) => {
    if (best_holds === 10) return "Perfect play: you kept the best cards every time.";
    const skill = `You kept the best cards in ${best_holds} of the 10 hands`;
    const gap = counted(Math.abs(points - points_at_best), "point");
    if (points > points_at_best) return `${skill}, and luck put you ${gap} ahead of perfect play.`;
    if (points < points_at_best) return `${skill}. Perfect play would have made ${gap} more.`;
    return `${skill}, and the others cost you nothing this time.`;
  },
  points: "Points",
  pts: "Pts",
  bestHolds: "Best holds",
  atBest: "Perfect play made",
  you: "You",
  friend: "Friend",
  best: "Best",
  kept: "Kept",
  made: "Made",
  comeBack: "A new ten is dealt at midnight.",
  challenge: "Same ten deals. Can you beat it?",
  /** @type {(days: number) => string} */
  inARow: (days) => `${days} days in a row`,
  hands: "The ten hands",
  handsHint: "A hold is the cards that you keep. Pick a hand for its exact odds.",
  bestHold: "Best hold",
  notBest: "Missed the best",
  calendar: "Calendar",
  calendarHint: "Gold days add to a streak. Earlier dates can be played, and do not.",
  streak: "Streak",
  longest: "Longest",
  /** @type {(days: number) => string} */
  days: (days) => counted(days, "day"),
  earlier: "Previous month",
  later: "Next month",
  unfinished: "unfinished",
});
