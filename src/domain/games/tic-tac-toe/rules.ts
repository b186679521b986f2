import {
  boardOf,
  cellTaken,
  commonMembers,
  legalChoices,
  refusalOf,
  stateAfter,
  winningLine,
  withCell,
  type State,
} from '../in-a-row/course.js';
import { reviewSettings } from '../in-a-row/review.js';
import { builtInRules } from '../../core/compile-rules.js';
import { defineGame, type GameTurn, type GameType } from '../../core/define-game.js';
import { engineMembers } from '../../core/engine-members.js';
import type { Rules, Step } from '../../core/rules.js';
import { CELLS, cellsInWords, symbolOf, VARIANT } from './board.js';
import { notation } from './notation.js';
import {
  eventSchema,
  moveSchema,
  optionsSchema,
  viewSchema,
  type Event,
  type Move,
  type Options,
  type View,
} from './schemas.js';

function setup({ preset }: Options): Step<State, Event> {
  const cells = preset?.cells ?? [];
  return {
    state: stateAfter(VARIANT, cells),
    events: cells.length > 0 ? [{ type: 'set-up', cells }] : [],
  };
}

function apply(state: State, move: Move, { seat }: GameTurn): Step<State, Event> {
  const cell = cellTaken(VARIANT, state, move.cell);
  return { state: withCell(state, cell), events: [{ type: 'marked', seat, cell }] };
}

const review = reviewSettings<Options, Move>({
  placeOf: ({ cell }) => cellsInWords(cell),
  optionsFor: (cells) => ({ preset: { cells } }),
});

export const ticTacToeGame: GameType<State, Move, Event, Options, View> = defineGame({
  ...commonMembers<Options>(VARIANT),
  type: 'tic-tac-toe',
  title: 'Tic-tac-toe',
  description:
    'Two players take turns to mark a free cell of a 3 by 3 board, X first. Three marks in a ' +
    'row, a column or a diagonal win. A full board without them is a draw.',
  schemas: { options: optionsSchema, move: moveSchema, event: eventSchema, view: viewSchema },
  ...notation,
  ...engineMembers(() => import('./engine.js'), review),
  setup: ({ options }) => setup(options),
  refusal: (state, { cell }) => refusalOf(VARIANT, state, cell),
  apply,
  legalMoves: (state) =>
    legalChoices(VARIANT, state, CELLS).map((cell) => ({ type: 'place', cell })),
  view: (state) => ({
    board: boardOf(VARIANT, state).map((seat) => (seat === null ? null : symbolOf(seat))),
    line: winningLine(VARIANT, state),
    lastCell: state.cells.at(-1) ?? null,
  }),
});

export const ticTacToe: Rules<Options, State, Move, Event, View> = builtInRules(ticTacToeGame);
