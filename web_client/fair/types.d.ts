// The record, as docs/fairness.md describes it, and what Verify makes of it.

type Cards = (string | null)[];

export interface Shoe {
  number: number;
  commitment: string;
  server_seed: string | null;
  seeds: string[];
  without: Cards;
  cards: Cards;
}

export interface Round {
  number: number;
  shoe: number;
  start: number;
  finished: boolean;
  cards: Cards;
  dealer: Cards;
  seats: { seat: number; hands: { cards: Cards }[] }[];
}

export interface TableRecord {
  format: number;
  options: { decks: number };
  ended: boolean;
  commitment: string;
  summary: object | null;
  shoes: Shoe[];
  rounds: Round[];
}

export interface CheckedShoe extends Shoe {
  faults: string[];
  /** Whether this browser was shown the commitment before the shuffle. */
  witnessed: boolean;
  /** "dropped": this browser made a seed for it, and the shuffle lacks that seed. */
  ownSeed: "used" | "dropped" | "none";
}

export interface Report {
  shoes: CheckedShoe[];
  /** Everything that does not hold, the shoes' faults included. */
  faults: string[];
}
