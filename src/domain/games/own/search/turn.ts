import type { GameType } from '../../../core/define-game.js';
import type { Budget } from '../../../core/engine.js';
import type { Random } from '../../../core/random.js';
import { RulesFault } from '../../../core/rules-fault.js';
import type { Seat, Tagged } from '../../../core/vocabulary.js';

export type SearchTurn = Readonly<{
  /** The true state. Of a game with secrets, the search learns only what `seat` is shown. */
  state: unknown;
  seat: Seat;
  seatCount: number;
  /** Seats that have left, and come last whatever their scores. */
  left: readonly Seat[];
  random: Random;
  budget: Budget;
}>;

export const hasSecrets = (game: GameType): boolean =>
  game.view !== undefined && game.hasPerfectInformation !== true;

/** The listed moves that can be sent as they are. With `shownMove`, some are only kinds of move. */
export function wholeMoves(game: GameType, state: unknown, seat: Seat): readonly Tagged[] {
  const { move: schema, shownMove } = game.schemas;
  const listed = game.legalMoves(state, seat);
  const moves = shownMove ? listed.flatMap((move) => schema.safeParse(move).data ?? []) : listed;
  if (moves.length > 0) return moves;
  throw new RulesFault(game.type, `legalMoves gave no move for seat ${seat}, which is to act`);
}
