export const FORMATS = ['round-robin', 'swiss', 'knockout'] as const;
export type Format = (typeof FORMATS)[number];

export const TOURNAMENT_STATUSES = ['open', 'running', 'finished', 'cancelled'] as const;
export type TournamentStatus = (typeof TOURNAMENT_STATUSES)[number];

export const ENTRANT_STATUSES = ['entered', 'invited', 'withdrawn'] as const;
export type EntrantStatus = (typeof ENTRANT_STATUSES)[number];

/** How a result came about. Only a forfeit is an unplayed game to the tie-breaks. */
export const RESULT_KINDS = ['played', 'forfeit', 'decided'] as const;
export type ResultKind = (typeof RESULT_KINDS)[number];

/** What the organiser asks for. Only a Swiss is given `rounds`. */
export type Plan = Readonly<{ format: Format; rounds: number | null; gamesPerPairing: number }>;

/** Seeds come from `rating`, so it must not change once the entrant has been paired. */
export type Entrant = Readonly<{ number: number; rating: number | null; status: EntrantStatus }>;

export type Score = 0 | 0.5 | 1;

/** An index into a pairing's `entrants`. */
export type Side = 0 | 1;
export const SIDES: readonly Side[] = [0, 1];

/** `scores` are in the order of the pairing's `entrants`, whoever had seat 0. */
export type GameResult = Readonly<{ scores: readonly [Score, Score]; how: ResultKind }>;

export type Pairing = Readonly<{
  round: number;
  /** From 1. In a knockout it is the place in the bracket, so a number may be missing. */
  board: number;
  /** Entrants' numbers: two, of whom the first has seat 0 in game 1, or one for a bye. */
  entrants: readonly number[];
  /** Game 1 is at index 0. A game with no result yet is null, or beyond the end. A bye has none. */
  results: readonly (GameResult | null)[];
}>;

/** All that pairing and standings know of a tournament. */
export type TournamentState = Plan &
  Readonly<{
    /** The latest round that has been paired, or 0. */
    round: number;
    /** Those who withdrew after the start are among them. */
    entrants: readonly Entrant[];
    pairings: readonly Pairing[];
  }>;

/** Sorts the best rated first, then the unrated, and equals in order of entry. */
export function bySeed(one: Entrant, other: Entrant): number {
  if (one.rating === other.rating) return one.number - other.number;
  return (other.rating ?? -Infinity) - (one.rating ?? -Infinity);
}

export const isWithdrawn = ({ status }: Entrant): boolean => status === 'withdrawn';
