// What there is to see in a position, and its value with perfect play.
import { lineWith, opponentOf, type Board } from '../in-a-row/grid.js';
import type { Standing } from '../in-a-row/verdict.js';
import type { Seat } from '../../core/rules.js';
import { CELLS, VARIANT } from './board.js';

/** A win with the nth move from now scores this less n. */
const WIN = 10;

export const freeCells = (board: Board): number[] => CELLS.filter((cell) => board[cell] === null);

const wins = (board: Board, seat: Seat, cell: number): boolean =>
  lineWith(VARIANT.grid, board, seat, cell) !== undefined;

export const winningCells = (board: Board, seat: Seat): number[] =>
  freeCells(board).filter((cell) => wins(board, seat, cell));

/** The cells where `seat` could win next, once it has marked `cell`. */
export const threatsAfter = (board: Board, seat: Seat, cell: number): number[] =>
  winningCells(board.with(cell, seat), seat);

/** The cells that make two threats, and leave the opponent no win of their own. */
export const forkCells = (board: Board, seat: Seat): number[] =>
  freeCells(board).filter(
    (cell) =>
      threatsAfter(board, seat, cell).length > 1 &&
      winningCells(board.with(cell, seat), opponentOf(seat)).length === 0,
  );

/** By board, the score of the seat to move. There are only some thousands. */
const scores = new Map<string, number>();

function bestScore(board: Board, seat: Seat): number {
  const key = board.join();
  let score = scores.get(key);
  if (score === undefined) {
    const free = freeCells(board);
    score = free.length === 0 ? 0 : Math.max(...free.map((cell) => scoreOf(board, seat, cell)));
    scores.set(key, score);
  }
  return score;
}

function scoreOf(board: Board, seat: Seat, cell: number): number {
  if (wins(board, seat, cell)) return WIN - 1;
  const reply = bestScore(board.with(cell, seat), opponentOf(seat));
  return reply < 0 ? -reply - 1 : 0 - reply;
}

export function standingAfter(board: Board, seat: Seat, cell: number): Standing {
  const score = scoreOf(board, seat, cell);
  if (score === 0) return { result: 'draw', moves: null, guess: 0 };
  return { result: score > 0 ? 'win' : 'loss', moves: WIN - Math.abs(score), guess: 0 };
}

function mostBy(cells: readonly number[], measure: (cell: number) => number): number[] {
  const most = Math.max(...cells.map(measure));
  return cells.filter((cell) => measure(cell) === most);
}

/** The quickest wins, else the draws, else the slowest losses; a block first among those. */
export function perfectCells(board: Board, seat: Seat): number[] {
  const best = mostBy(freeCells(board), (cell) => scoreOf(board, seat, cell));
  return mostBy(best, (cell) => Number(wins(board, opponentOf(seat), cell)));
}

/** The perfect move that is easiest to explain: one with a threat, else one on many lines. */
export function clearestCell(board: Board, seat: Seat): number {
  const threatening = mostBy(
    perfectCells(board, seat),
    (cell) => threatsAfter(board, seat, cell).length,
  );
  return mostBy(threatening, (cell) => VARIANT.grid.linesThrough[cell]?.length ?? 0)[0] as number;
}
