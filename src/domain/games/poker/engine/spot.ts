// A decision, in the terms that a player thinks in.
import type { Codes } from './scorer.js';

/** Something that a seat chose to do, in everybody's sight. */
export type Action = Readonly<{
  kind: 'check' | 'call' | 'raise';
  /** How many cards the board had. */
  boardSize: number;
  /** Of the street's last bet or raise, this one included, as a part of the pot. */
  size: number;
  /** On the same street. */
  raisesBefore: number;
}>;

export type Spot = Readonly<{
  hole: Codes;
  board: Codes;
  /** The chips that the seat can win, bets on this street included. */
  pot: number;
  toCall: number;
  /** What the opponents would add to `pot` by calling too. */
  owedByOthers: number;
  highestBet: number;
  /** Bets and raises on this street. */
  raises: number;
  raiseLimits: Readonly<{ min: number; max: number }> | null;
  /** The actions of each opponent that is still in. */
  opponents: readonly (readonly Action[])[];
  /** How many of them act after the seat once the flop is out. */
  seatsBehind: number;
}>;

/** To `stay` is to check or to call. A fold that would cost nothing to avoid becomes a check. */
export type Plan = Readonly<{ kind: 'fold' | 'stay' } | { kind: 'raise'; potShare: number }>;

/** The seat's part of the pot if all call: a call pays when it wins more often than that. */
export const priceOf = ({ pot, toCall, owedByOthers }: Spot): number =>
  toCall === 0 ? 0 : toCall / (pot + toCall + owedByOthers);

/** Puts a share of the pot on one scale for any number of opponents: an average hand is 0.5. */
export const strengthOf = (share: number, spot: Spot): number =>
  share ** (1 / Math.log2(spot.opponents.length + 1));

/** Whether a call sees the showdown without paying more. */
export const isLastBet = ({ board, raiseLimits }: Spot): boolean =>
  board.length === 5 || raiseLimits === null;
