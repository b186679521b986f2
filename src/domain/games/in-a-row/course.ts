// How a game of so many in a row goes: turns, endings and presets.
import { z } from 'zod';
import type { GameResult, GameTurn, GameType } from '../../core/define-game.js';
import type { IllegalMove, Seat, Step } from '../../core/rules.js';
import { lineWith, opponentOf, type Board, type Grid, type Line } from './grid.js';

export type State = Readonly<{
  format: 1;
  /** The cells taken, in order. Seat 0 took the first. */
  cells: readonly number[];
  forfeit: Readonly<{ seat: Seat; reason: 'resigned' | 'timeout' }> | null;
}>;

export type Forfeit = Readonly<{ type: 'resigned' | 'timed-out'; seat: Seat }>;

/** What tells one such game from another. */
export type Variant = Readonly<{
  grid: Grid;
  winReason: string;
  /** The cell that a player takes by naming `choice`: a cell, or a column. */
  cellFor(board: Board, choice: number): number | IllegalMove;
}>;

const START: State = { format: 1, cells: [], forfeit: null };

const seatToMove = ({ cells }: State): Seat => cells.length % 2;

export const withCell = (state: State, cell: number): State => ({
  ...state,
  cells: [...state.cells, cell],
});

export function boardOf({ grid }: Variant, { cells }: State): Board {
  const board = Array<Seat | null>(grid.cellCount).fill(null);
  cells.forEach((cell, ply) => (board[cell] = ply % 2));
  return board;
}

export function winningLine(variant: Variant, state: State): Line | null {
  const last = state.cells.at(-1);
  if (last === undefined) return null;
  const mover = opponentOf(seatToMove(state));
  return lineWith(variant.grid, boardOf(variant, state), mover, last) ?? null;
}

const lossFor = (loser: Seat, reason: string): GameResult => ({
  scores: loser === 0 ? [0, 1] : [1, 0],
  reason,
});

function result(variant: Variant, state: State): GameResult | null {
  if (state.forfeit) return lossFor(state.forfeit.seat, state.forfeit.reason);
  // Before the full board, because the last free cell can win.
  if (winningLine(variant, state)) return lossFor(seatToMove(state), variant.winReason);
  const isFull = state.cells.length === variant.grid.cellCount;
  return isFull ? { scores: [0, 0], reason: 'board-full' } : null;
}

export function refusalOf(variant: Variant, state: State, choice: number): IllegalMove | null {
  const cell = variant.cellFor(boardOf(variant, state), choice);
  return typeof cell === 'number' ? null : cell;
}

/** For a choice that has not been refused. */
export const cellTaken = (variant: Variant, state: State, choice: number): number =>
  variant.cellFor(boardOf(variant, state), choice) as number;

/** The state after a preset's moves, or why no game can start there. */
function replay(variant: Variant, choices: readonly number[]): State | string {
  let state = START;
  for (const [index, choice] of choices.entries()) {
    const cell = variant.cellFor(boardOf(variant, state), choice);
    if (typeof cell !== 'number') return `The move at index ${index} is illegal. ${cell.detail}`;
    state = withCell(state, cell);
    if (result(variant, state) !== null)
      return `The move at index ${index} ends the game. A preset must leave a move to make.`;
  }
  return state;
}

export function stateAfter(variant: Variant, choices: readonly number[]): State {
  const state = replay(variant, choices);
  if (typeof state === 'string') throw new Error(`A preset was not checked. ${state}`);
  return state;
}

export const presetMovesSchema = (
  variant: Variant,
  choice: z.ZodType<number>,
): z.ZodType<readonly number[]> =>
  z
    .array(choice)
    .max(variant.grid.cellCount, `The board holds ${variant.grid.cellCount} moves.`)
    .check(({ value, issues }) => {
      if (issues.length > 0) return;
      const state = replay(variant, value);
      if (typeof state === 'string') issues.push({ code: 'custom', input: value, message: state });
    });

export function legalChoices(variant: Variant, state: State, all: readonly number[]): number[] {
  const board = boardOf(variant, state);
  return all.filter((choice) => typeof variant.cellFor(board, choice) === 'number');
}

export const forfeitSchemas = [
  z.object({ type: z.literal('resigned'), seat: z.int() }),
  z.object({ type: z.literal('timed-out'), seat: z.int() }),
] as const;

export const forfeitLine = ({ type, seat }: Forfeit, names: readonly string[]): string =>
  `${names[seat]} ${type === 'resigned' ? 'resigns' : 'runs out of time'}`;

type CommonMembers<Options> = Pick<
  GameType<State>,
  'seats' | 'hasPerfectInformation' | 'takesTimeBank' | 'result' | 'toAct' | 'hasLeft'
> &
  Readonly<{
    isPractice: (options: Options) => boolean;
    leave: (state: State, turn: GameTurn) => Step<State, Forfeit>;
  }>;

export const commonMembers = <Options extends Readonly<{ preset?: unknown }>>(
  variant: Variant,
): CommonMembers<Options> => ({
  seats: { min: 2, max: 2 },
  hasPerfectInformation: true,
  takesTimeBank: true,
  isPractice: ({ preset }) => preset !== undefined,
  result: (state) => result(variant, state),
  toAct: (state) => [seatToMove(state)],
  leave: (state, { seat, cause }) => ({
    state: { ...state, forfeit: { seat, reason: cause ?? 'resigned' } },
    events: [{ type: cause ? 'timed-out' : 'resigned', seat }],
  }),
  hasLeft: ({ forfeit }, seat) => forfeit?.seat === seat && forfeit.reason === 'resigned',
});
