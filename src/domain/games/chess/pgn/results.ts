import type { Outcome } from '../../../core/outcome.js';

/** White won, Black won, a draw, and unfinished or unknown. */
export const PGN_RESULTS = ['1-0', '0-1', '1/2-1/2', '*'] as const;
export type PgnResult = (typeof PGN_RESULTS)[number];

export function pgnResultOf(outcome: Outcome | null): PgnResult {
  if (outcome === null || outcome.result === 'none') return '*';
  if (outcome.result === 'draw') return '1/2-1/2';
  return outcome.winners[0] === 0 ? '1-0' : '0-1';
}

/** A Result tag for a game that nobody came to. */
export const DOUBLE_FORFEIT: RegExp = /^\s*(0 ?\p{Pd} ?0|0:0|-[-/:]?-)\s*$/u;
