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

export type Sign = "rock" | "scissors" | "paper";

export type Opponent = "white" | "red" | "balanced" | "adaptive";

export type Variant =
  | "jacks-or-better"
  | "jacks-or-better-8-5"
  | "tens-or-better"
  | "bonus"
  | "double-bonus"
  | "double-double-bonus"
  | "triple-double-bonus"
  | "aces-and-eights"
  | "deuces-wild"
  | "deuces-wild-nsu"
  | "joker-kings"
  | "joker-two-pair";

export interface PayTableOptions {
  game: Variant;
  /** For each coin at five coins, in the game's row order: 0 to 100,000 in steps of 0.2. */
  pays?: readonly number[];
}

/** Whole play chips. */
export type Chips = number;

export interface TableOptions {
  opponents?: 1 | 2 | 3 | 4;
  seed?: string;
  /** The heads-up strategy file. Without it, a lone opponent is rule-based. */
  strategy?: Uint8Array;
}

export type TableActionType = "fold" | "check" | "call" | "bet" | "raise" | "draw" | "next-hand";

export interface TableAction {
  type: TableActionType;
  /** For a draw: positions from 0 to 4 in the player's cards. */
  discard?: readonly number[];
}
