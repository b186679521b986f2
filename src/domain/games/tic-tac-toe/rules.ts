import {
  boardOf,
  commonRules,
  legalChoices,
  stateAfter,
  winningLine,
  withCell,
  type State,
} from '../in-a-row/course.js';
import { reviewTerms } from '../in-a-row/review.js';
import type { Refusal, Rules, Seat, Step } from '../../core/rules.js';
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

function apply(state: State, seat: Seat, move: Move): Step<State, Event> | Refusal {
  const cell = VARIANT.cellFor(boardOf(VARIANT, state), move.cell);
  if (typeof cell !== 'number') return cell;
  return { state: withCell(state, cell), events: [{ type: 'marked', seat, cell }] };
}

const review = reviewTerms<Options, Move>({
  placeOf: ({ cell }) => cellsInWords(cell),
  optionsFor: (cells) => ({ preset: { cells } }),
});

export const ticTacToe: Rules<Options, State, Move, Event, View> = {
  ...commonRules(VARIANT),
  type: 'tic-tac-toe',
  title: 'Tic-tac-toe',
  description:
    'Two players take turns to mark a free cell of a 3 by 3 board, X first. Three marks in a ' +
    'row, a column or a diagonal win. A full board without them is a draw.',
  schemas: { options: optionsSchema, move: moveSchema, event: eventSchema, view: viewSchema },
  notation,
  engine: { load: async () => (await import('./engine.js')).engine, hasReview: true, review },
  setup,
  apply,
  legalMoves: (state) =>
    legalChoices(VARIANT, state, CELLS).map((cell) => ({ type: 'place', cell })),
  view: (state) => ({
    board: boardOf(VARIANT, state).map((seat) => (seat === null ? null : symbolOf(seat))),
    line: winningLine(VARIANT, state),
    lastCell: state.cells.at(-1) ?? null,
  }),
};
