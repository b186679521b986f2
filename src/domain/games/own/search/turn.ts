import type { GameType } from '../../../core/define-game.js';
import type { Budget } from '../../../core/engine.js';
import { wholeMovesIn } from '../../../core/game-defaults.js';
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

/** The listed moves that can be sent as they are. One that is no turn would let a loser stall for ever. */
export function movesToTry(game: GameType, state: unknown, seat: Seat): readonly Tagged[] {
  const moves = wholeMovesIn(game, game.legalMoves(state, seat));
  if (moves.length === 0)
    throw new RulesFault(game.type, `legalMoves gave no move for seat ${seat}, which is to act`);
  if (game.keepsClockRunning === undefined) return moves;
  const turns = moves.filter((move) => !game.keepsClockRunning?.(move));
  return turns.length > 0 ? turns : moves;
}
