import type { Seat } from '../../core/rules.js';
import type { Claim, Trail, Written } from './schemas.js';

export type Reason =
  | Claim
  | 'checkmate'
  | 'stalemate'
  | 'insufficient-material'
  | 'agreement'
  | 'resigned'
  | 'timeout';

export type Ending = Readonly<{
  reason: Reason;
  /** A draw has none. */
  loser: Seat | null;
  /** A resignation can draw. Where a stored one names nobody here, the loser resigned. */
  resigner?: Seat;
}>;

export type State = Readonly<{
  format: 1;
  fen: string;
  check: boolean;
  lastMove: Written | null;
  drawOffer: Seat | null;
  repetitions: number;
  trail: Trail;
  ending: Ending | null;
}>;

export const turnOf = ({ fen }: State): Seat => (fen.includes(' w ') ? 0 : 1);

export const quietPliesOf = ({ fen }: State): number => Number(fen.split(' ')[4]);

export const drawn = (reason: Reason): Ending => ({ reason, loser: null });
