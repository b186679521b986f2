import { opponentOf, type Board } from '../in-a-row/grid.js';
import { judgementOf } from '../in-a-row/verdict.js';
import type { Level, Engine } from '../../core/engine.js';
import { pick, type Random } from '../../core/random.js';
import type { Seat } from '../../core/rules.js';
import {
  clearestCell,
  forkCells,
  freeCells,
  perfectCells,
  standingAfter,
  winningCells,
} from './analysis.js';
import { SYMBOLS } from './board.js';
import { faultOf, meritOf, reasonFor } from './explain.js';
import type { Move, Options, View } from './schemas.js';

const EASY_BLOCKS_PERCENT = 60;
const CENTRE_AND_CORNERS = [4, 0, 2, 6, 8];

const place = (cell: number): Move => ({ type: 'place', cell });

const boardIn = (view: View): Board =>
  view.board.map((symbol) => (symbol === null ? null : SYMBOLS.indexOf(symbol)));

/** Kinds of move, in the order that a level looks for them. */
function preferences(board: Board, seat: Seat, level: Level, random: Random): number[][] {
  if (level === 'hard') return [perfectCells(board, seat)];
  const wins = winningCells(board, seat);
  const blocks = winningCells(board, opponentOf(seat));
  if (level === 'easy') return random.below(100) < EASY_BLOCKS_PERCENT ? [wins, blocks] : [wins];
  // It sets a fork when it can, but does not see one coming.
  return [
    wins,
    blocks,
    forkCells(board, seat),
    CENTRE_AND_CORNERS.filter((cell) => board[cell] === null),
  ];
}

export const engine: Required<Engine<Options, View, Move>> = {
  choose({ view, seat }, level, random) {
    const board = boardIn(view);
    const preferred = preferences(board, seat, level, random).find((cells) => cells.length > 0);
    return place(pick(preferred ?? freeCells(board), random));
  },

  hint({ view, seat }) {
    const board = boardIn(view);
    const cell = clearestCell(board, seat);
    return { move: place(cell), reason: reasonFor(board, seat, cell) };
  },

  judge({ view, seat }, move) {
    const board = boardIn(view);
    const best = clearestCell(board, seat);
    const standing = standingAfter(board, seat, best);
    return judgementOf(
      { move, standing: standingAfter(board, seat, move.cell) },
      { move: place(best), standing },
      {
        fault: faultOf(board, seat, move.cell),
        merit: meritOf(board, seat, best),
        before: standing.result,
      },
    );
  },
};
