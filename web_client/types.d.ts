// The shapes that the server sends, as docs/protocol.md describes them.

export interface Options {
  decks: number;
  hits_soft_17: boolean;
  double_after_split: boolean;
  surrender: boolean;
  blackjack_pays: number;
  double_on: "any" | "9-11" | "10-11";
  resplit_aces: boolean;
  hole_card: boolean;
  penetration: number | null;
}

export interface Terms extends Options {
  kind: "race" | "chips";
  target?: number;
  min_bet?: number;
  max_bet?: number;
  bet_step?: number;
  stack?: number;
  standard: boolean;
  moves: string[];
  max_hands: number;
  dealer_wins_ties: boolean;
  insurance: boolean;
  peek: boolean;
  hint: boolean;
}

/** The dealer's cards, or a hand's. A face-down card is null. */
export interface Cards {
  cards: (string | null)[];
  total: number;
  soft: boolean;
  badges: string[];
}

export interface Hand extends Cards {
  stake: number;
  result: string | null;
  won: number;
}

export interface Score {
  player: number;
  dealer: number;
}

export interface Seat {
  name: string;
  bot: boolean;
  hands: Hand[];
  active: number | null;
  score?: Score;
  chips?: number;
  bet?: number | null;
  last_bet?: number | null;
  insuring?: boolean;
  insurance?: number;
  won?: number;
  net?: number;
  sitting_out?: boolean;
  leaving?: boolean;
  house?: boolean;
  player?: string;
}

export interface You {
  seat: number;
  turn: number;
  moves: string[];
  hint: string | null;
  max_bet?: number;
}

export interface Summary {
  winner: "player" | "dealer";
  hands: number;
  naturals: number;
  best_run: number;
  forfeit?: boolean;
}

export interface View {
  id: string;
  kind: string;
  rules: string;
  terms: Terms;
  private: boolean;
  practice: boolean;
  ranked: boolean;
  phase: string;
  round: number;
  cards_left: number;
  shuffles: number;
  commitment: string;
  chance: number | null;
  dealer: Cards;
  seats: (Seat | null)[];
  summary: Summary | null;
  you: You | null;
  host?: number | null;
  removed?: { player: string; name: string }[];
  hosting?: boolean;
  barred?: boolean;
  kept?: number | null;
  clocks?: { bet_seconds: number; turn_seconds: number };
  deadline?: { at: number; seconds: number } | null;
}

/** A table as the lobby lists it. */
export interface Listing {
  id: string;
  rules: string;
  phase: string;
  round: number;
  seats: number;
  free_seats: number;
  players: { name: string; bot: boolean }[];
  score: Score | null;
  chips: number | null;
  practice: boolean;
  standard: boolean;
}

export interface Stats {
  wins: number;
  losses: number;
  win_rate: number;
  streak: number;
  best_streak: number;
  profit?: number;
  rounds?: number;
}

export interface Me {
  id: string;
  name: string;
  bot: boolean;
  tables: Listing[];
  stats: Record<string, Stats | undefined>;
}

/** A move that this page sent, with the view that it was made in. */
export interface SentMove {
  move: string;
  amount?: number;
  view: View;
}

export type Children = import("preact").ComponentChildren;
