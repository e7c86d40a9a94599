export type Rules = "ace-low" | "standard";

export type Category =
  | "five-of-a-kind"
  | "royal-flush"
  | "straight-flush"
  | "four-of-a-kind"
  | "full-house"
  | "flush"
  | "straight"
  | "three-of-a-kind"
  | "two-pair"
  | "one-pair"
  | "high-card";

/** Card text in any accepted form, or an array of single cards. */
export type Cards = string | readonly string[];

export interface GameOptions {
  rules?: Rules;
  joker?: boolean;
  /** 1 to 256 characters that fix the shuffle. */
  seed?: string;
  /** 1 to 53 cards that lie on top of the deck, in this order. */
  cards?: Cards;
}
