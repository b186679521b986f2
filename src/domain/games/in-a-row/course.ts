// How a game of so many in a row goes: turns, endings and presets.
import { z } from 'zod';
import { outcomeByMerit } from '../../core/outcome.js';
import type { Refusal, Rules, Seat, Step, Turn } from '../../core/rules.js';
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
  cellFor(board: Board, choice: number): number | Refusal;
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

const lossFor = (loser: Seat, reason: string): Turn => ({
  outcome: outcomeByMerit(loser === 0 ? [0, 1] : [1, 0], reason),
});

function status(variant: Variant, state: State): Turn {
  if (state.forfeit) return lossFor(state.forfeit.seat, state.forfeit.reason);
  // Before the full board, because the last free cell can win.
  if (winningLine(variant, state)) return lossFor(seatToMove(state), variant.winReason);
  if (state.cells.length === variant.grid.cellCount)
    return { outcome: outcomeByMerit([0, 0], 'board-full') };
  return { toAct: [seatToMove(state)] };
}

/** The state after a preset's moves, or why no game can start there. */
function replay(variant: Variant, choices: readonly number[]): State | string {
  let state = START;
  for (const [index, choice] of choices.entries()) {
    const cell = variant.cellFor(boardOf(variant, state), choice);
    if (typeof cell !== 'number') return `The move at index ${index} is illegal. ${cell.detail}`;
    state = withCell(state, cell);
    if ('outcome' in status(variant, state))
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

type CommonRules = Pick<Rules, 'seats' | 'isPureLuck' | 'hasPerfectInformation' | 'takesTimeBank'> &
  Readonly<{
    isPractice: (options: Readonly<{ preset?: unknown }>) => boolean;
    status: (state: State) => Turn;
    leave: (state: State, seat: Seat) => Step<State, Forfeit>;
    timeOut: (state: State, seat: Seat) => Step<State, Forfeit> & Readonly<{ move: null }>;
    hasLeft: (state: State, seat: Seat) => boolean;
    viewOptions: <Options>(options: Options) => Options;
    viewMove: <Move>(move: Move) => Move;
    viewEvent: <Event>(event: Event) => Event;
  }>;

export const commonRules = (variant: Variant): CommonRules => ({
  seats: { min: 2, max: 2 },
  isPureLuck: false,
  hasPerfectInformation: true,
  takesTimeBank: true,
  isPractice: ({ preset }) => preset !== undefined,
  status: (state) => status(variant, state),
  leave: (state, seat) => ({
    state: { ...state, forfeit: { seat, reason: 'resigned' } },
    events: [{ type: 'resigned', seat }],
  }),
  timeOut: (state, seat) => ({
    state: { ...state, forfeit: { seat, reason: 'timeout' } },
    events: [{ type: 'timed-out', seat }],
    move: null,
  }),
  hasLeft: ({ forfeit }, seat) => forfeit?.seat === seat && forfeit.reason === 'resigned',
  // Nothing is secret.
  viewOptions: (options) => options,
  viewMove: (move) => move,
  viewEvent: (event) => event,
});
