// Moves in words for a beginner.
import { opponentOf, type Board } from '../in-a-row/grid.js';
import { capitalised } from '../../core/text.js';
import { winsIn } from '../in-a-row/verdict.js';
import type { Seat } from '../../core/rules.js';
import { forkCells, freeCells, standingAfter, threatsAfter, winningCells } from './analysis.js';
import { cellsInWords, VARIANT } from './board.js';

const CENTRE = 4;

function purposeOf(board: Board, seat: Seat, cell: number): string {
  const opponent = opponentOf(seat);
  const threats = threatsAfter(board, seat, cell);
  if (winningCells(board, seat).includes(cell)) return 'makes three in a row and wins';
  if (forkCells(board, seat).includes(cell))
    return `makes two threats at once, in ${cellsInWords(...threats)}, and only one can be blocked`;
  if (winningCells(board, opponent).includes(cell))
    return 'blocks your opponent, who would make three in a row there';
  if (threats.length > 0)
    return `threatens three in a row, so your opponent has to answer in ${cellsInWords(...threats)}`;
  if (
    forkCells(board, opponent).length > 0 &&
    forkCells(board.with(cell, seat), opponent).length === 0
  )
    return 'keeps your opponent from making two threats at once';
  if (cell === CENTRE) return 'is on four lines, more than any other cell';
  const isOnThreeLines = VARIANT.grid.linesThrough[cell]?.length === 3;
  return isOnThreeLines && freeCells(board).length > 6
    ? 'is a corner, which is on three lines where an edge is on two'
    : 'is as good as any move that is left';
}

function outlookOf(board: Board, seat: Seat, cell: number): string {
  const { result, moves } = standingAfter(board, seat, cell);
  if (result === 'win') return moves === 1 ? '' : ` With best play you ${winsIn(moves)}.`;
  return result === 'draw'
    ? ' With best play the game is a draw.'
    : ' Your opponent can force a win, but has to find it.';
}

export const reasonFor = (board: Board, seat: Seat, cell: number): string =>
  `${capitalised(cellsInWords(cell))} ${purposeOf(board, seat, cell)}.${outlookOf(board, seat, cell)}`;

export const meritOf = (board: Board, seat: Seat, cell: number): string =>
  `${capitalised(cellsInWords(cell))} was better: it ${purposeOf(board, seat, cell)}.`;

/** What went wrong at once, if the move has such a fault. */
export function faultOf(board: Board, seat: Seat, cell: number): string | null {
  if (winningCells(board, seat).length > 0) return 'This misses three in a row.';
  const after = board.with(cell, seat);
  const [threat] = winningCells(after, opponentOf(seat));
  if (threat !== undefined)
    return `This does not block your opponent's line in ${cellsInWords(threat)}.`;
  const [fork] = forkCells(after, opponentOf(seat));
  return fork === undefined
    ? null
    : `This allows ${cellsInWords(fork)}, which makes two threats at once.`;
}
