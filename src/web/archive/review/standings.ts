import type { Game, ReviewedMove } from '../../../client/index.js';
import type { Board } from '../../games/board.js';

export const MARKS = {
  inaccuracy: { symbol: '?!', word: 'Inaccuracy' },
  mistake: { symbol: '?', word: 'Mistake' },
  blunder: { symbol: '??', word: 'Blunder' },
} as const;

export const labelOf = ({ label, played }: ReviewedMove, board: Board): string =>
  label ?? board.moveText(played.move);

/** How the first seat stands after a move. Above 0, it is ahead. */
type Standing = Readonly<{ move: ReviewedMove; value: number }>;

/** Whether an evaluation is a move's points, and not a position's worth. */
export const isInPoints = ({ type }: Game): boolean => type === 'scrabble';

/** Whether each decision is judged by itself, so that there is no course of the game to draw. */
export const isOfCards = (moves: readonly ReviewedMove[]): boolean =>
  moves.some(({ price, odds }) => (price ?? odds) !== undefined);

/** The first seat's lead over the best of the others, by the points of the moves. */
function leadsOf(moves: readonly ReviewedMove[], game: Game): Standing[] {
  const totals = game.players.map(() => 0);
  return moves.map((move) => {
    totals[move.seat] = (totals[move.seat] ?? 0) + move.played.evaluation;
    const [own = 0, ...others] = totals;
    return { move, value: own - Math.max(0, ...others) };
  });
}

export function standingsOf(moves: readonly ReviewedMove[], game: Game): Standing[] {
  if (isInPoints(game)) return leadsOf(moves, game);
  return moves.map((move) => ({
    move,
    value: move.played.evaluation * (move.seat === 0 ? 1 : -1),
  }));
}
