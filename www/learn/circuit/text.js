import { byName, counted, number, translated } from "../../ui/i18n.js";

export const text = translated("circuit", {
  /** Its place, what is new in it, and its rival's opening line. */
  matches: byName({
    kitchen: [
      "Steady's kitchen",
      "Your first match: win all his chips.",
      "Pull up a chair. I play the same way every Friday, and it has never done me any harm.",
    ],
    diner: [
      "The all-night diner",
      "A rival who hates to fold.",
      "Ooh, what have you got? Never mind, I'll pay to find out.",
    ],
    library: [
      "The back of the library",
      "A rival who waits for good cards.",
      "Quietly, please. I only play the hands that deserve it.",
    ],
    garage: [
      "Bold's garage",
      "A rival who bets and bets.",
      "I raise. What do you mean, we haven't started?",
    ],
    den: [
      "The fox's den",
      "A rival who is never what he seems.",
      "I have a terrible hand. You can trust me on that.",
    ],
    friday: [
      "Friday night",
      "A table of four, where position counts.",
      "We have a fourth at last. Mind who is still to act behind you.",
    ],
    fair: [
      "The county fair",
      "Pot limit: you choose the size of a bet.",
      "You can bet the whole pot here? That only makes me want to see it more.",
    ],
    roof: [
      "The rooftop",
      "No limit: any hand can cost everything.",
      "No limit, no brakes. Try to keep up.",
    ],
    cabin: [
      "The lake cabin",
      "Jacks to open: the first bet needs a good pair.",
      "This is how my grandfather played. Jacks or better, or you wait.",
    ],
    carnival: [
      "Carnival night",
      "Deuces wild: every two is any card you like.",
      "Every two is anything? Then I have probably got something!",
    ],
    cellar: [
      "The wine cellar",
      "Lowball: the lowest hand wins.",
      "Down here the worst hand is the best. I feel quite at home.",
    ],
    train: [
      "The night train",
      "Triple draw: three tries at a low hand.",
      "Three draws, and a long way to go. I have brought a flask.",
    ],
    harbour: [
      "The harbour club",
      "Badugi: four low cards in four suits.",
      "Four cards, four suits, and I'm betting all four rounds.",
    ],
    lab: [
      "The laboratory",
      "An expert, with no habit to use.",
      "I have played this game against myself many millions of times. It was close.",
    ],
    final: [
      "The final",
      "All six games, against two experts.",
      "Six games, three chairs, one trophy. Shall we?",
    ],
  }),
  /** @type {(place: number) => string} */
  match: (place) => `Match ${place}`,
  /** @type {(who: string, line: string) => string} */
  says: (who, line) => `${who}: “${line}”`,
  /** @type {(own: number, each: number, rivals: number) => string} */
  stacks: (own, each, rivals) =>
    `You start with ${number(own)} chips, against ${number(each)}${rivals > 1 ? " each" : ""}. The blinds keep rising until one player has all the chips.`,
  play: "Play the match",
  resume: "Go on with the match",
  again: "Play it again",
  abandon: "Leave the other match",
  abandonWarning:
    "Another match is under way. It will be given up, and the stars that you have stay yours.",
  lesson: "Take its lesson first",
  locked: "Win the match before to open this one",
  seeReport: "How did I do?",
  /** @type {(stars: number, most: number) => string} */
  stars: (stars, most) => `${number(stars)} of ${counted(most, "star")}`,

  won: "You won the match",
  lost: "You lost this one",
  judging: "The coach is going over your hands…",
  winStar: "Win the match",
  /** @type {(rating: number) => string} */
  playStar: (rating) => `Play to a rating of ${number(rating)}`,
  /** @type {(rating: number) => string} */
  rated: (rating) =>
    `The coach rates your decisions at ${number(rating)} out of 2,000, whichever way the cards fell.`,
  /** @type {(decisions: number) => string} */
  tooShort: (decisions) => `It takes ${decisions} decisions for the coach to rate your play.`,
  leaks: byName({
    steady:
      "Steady's leak, the habit that costs him: he calls the last bet too often with one pair. So bet any fair hand after the draw.",
    curious:
      "Curious's leak: calling with almost anything. So never bluff, and bet any fair hand after the draw.",
    careful:
      "Careful's leak: she folds all but her best hands. So raise first, even with a middling hand.",
    bold: "Bold's leak: he bets far too many weak hands. So call his last bet with a middling hand.",
    tricky:
      "Tricky's leak: too many of his last bets are bluffs. So call them with a middling hand.",
  }),
  noLeak: "An expert has no leak to use. All that you can do is make fewer mistakes.",
  /** @type {(taken: number, had: number) => string} */
  used: (taken, had) =>
    had === 0
      ? "The cards gave you no chance to use it this time."
      : `You did so ${counted(taken, "time")}, from ${counted(had, "chance")}.`,

  looks: "Card backs and felts",
  aboutLooks: "Stars unlock them, for every table.",
  backs: byName({
    slate: "Slate back",
    plum: "Plum back",
    teal: "Teal back",
    gold: "Black and gold back",
  }),
  cloths: byName({
    green: "Green felt",
    blue: "Blue felt",
    wine: "Wine felt",
    night: "Midnight felt",
  }),
  /** @type {(name: string, stars: number) => string} */
  takes: (name, stars) => `${name}: takes ${counted(stars, "star")}`,
});
