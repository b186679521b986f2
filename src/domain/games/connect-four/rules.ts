import {
  boardOf,
  commonRules,
  legalChoices,
  stateAfter,
  winningLine,
  withCell,
  type State,
} from '../in-a-row/course.js';
import { range } from '../in-a-row/grid.js';
import { reviewTerms } from '../in-a-row/review.js';
import type { Refusal, Rules, Seat, Step } from '../../core/rules.js';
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

function apply(state: State, seat: Seat, { column }: Move): Step<State, Event> | Refusal {
  const cell = VARIANT.cellFor(boardOf(VARIANT, state), column);
  if (typeof cell !== 'number') return cell;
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

const review = reviewTerms<Options, Move>({
  placeOf: ({ column }) => columnsInWords(column),
  optionsFor: (cells) => ({ preset: { columns: cells.map((cell) => placeOf(cell).column) } }),
});

export const connectFour: Rules<Options, State, Move, Event, View> = {
  ...commonRules(VARIANT),
  type: 'connect-four',
  title: 'Connect four',
  description:
    'Two players take turns to drop a disc into one of 7 columns, where it falls to the lowest ' +
    'free of 6 rows. Four discs in a row, a column or a diagonal win. A full board without them ' +
    'is a draw.',
  schemas: { options: optionsSchema, move: moveSchema, event: eventSchema, view: viewSchema },
  notation,
  engine: { load: async () => (await import('./engine.js')).engine, hasReview: true, review },
  setup,
  apply,
  legalMoves: (state) =>
    legalChoices(VARIANT, state, COLUMNS).map((column) => ({ type: 'drop', column })),
  view,
};
