/** A card's code, such as "As", "Td" or "Jk". */
export type Card = string;

/** Places in a hand, each from 0 to 4. */
export type Positions = number[];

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
