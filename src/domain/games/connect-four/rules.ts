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
import { range } from '../in-a-row/grid.js';
import { reviewSettings } from '../in-a-row/review.js';
import { builtInRules } from '../../core/compile-rules.js';
import { defineGame, type GameTurn, type GameType } from '../../core/define-game.js';
import { engineMembers } from '../../core/engine-members.js';
import type { Rules, Step } from '../../core/rules.js';
import { COLUMNS, columnsInWords, HEIGHT, placeOf, VARIANT, WIDTH } from './board.js';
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
  const columns = preset?.columns ?? [];
  return {
    state: stateAfter(VARIANT, columns),
    events: columns.length > 0 ? [{ type: 'set-up', columns }] : [],
  };
}

function apply(state: State, move: Move, { seat }: GameTurn): Step<State, Event> {
  const cell = cellTaken(VARIANT, state, move.column);
  return { state: withCell(state, cell), events: [{ type: 'dropped', seat, ...placeOf(cell) }] };
}

function view(state: State): View {
  const board = boardOf(VARIANT, state);
  const last = state.cells.at(-1);
  return {
    board: range(HEIGHT).map((row) => board.slice(row * WIDTH, (row + 1) * WIDTH)),
    line: winningLine(VARIANT, state)?.map(placeOf) ?? null,
    lastDrop: last === undefined ? null : placeOf(last),
  };
}

const review = reviewSettings<Options, Move>({
  placeOf: ({ column }) => columnsInWords(column),
  optionsFor: (cells) => ({ preset: { columns: cells.map((cell) => placeOf(cell).column) } }),
});

export const connectFourGame: GameType<State, Move, Event, Options, View> = defineGame({
  ...commonMembers<Options>(VARIANT),
  type: 'connect-four',
  title: 'Connect four',
  description:
    'Two players take turns to drop a disc into one of 7 columns, where it falls to the lowest ' +
    'free of 6 rows. Four discs in a row, a column or a diagonal win. A full board without them ' +
    'is a draw.',
  schemas: { options: optionsSchema, move: moveSchema, event: eventSchema, view: viewSchema },
  ...notation,
  ...engineMembers(() => import('./engine.js'), review),
  setup: ({ options }) => setup(options),
  refusal: (state, { column }) => refusalOf(VARIANT, state, column),
  apply,
  legalMoves: (state) =>
    legalChoices(VARIANT, state, COLUMNS).map((column) => ({ type: 'drop', column })),
  view,
});

export const connectFour: Rules<Options, State, Move, Event, View> = builtInRules(connectFourGame);
