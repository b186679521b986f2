import { outcomeByMerit } from '../../core/outcome.js';
import type { Random } from '../../core/random.js';
import type { Rules, Step, Turn } from '../../core/rules.js';
import { dictionaryNeed, NO_DICTIONARY } from '../words/word-graph.js';
import { draw } from './bag.js';
import { EMPTY_BOARD } from './board.js';
import { mayExchange, preview } from './checks.js';
import { eventSchema, type Event } from './events.js';
import { gcg } from './gcg.js';
import { apply, leave, pass } from './moves.js';
import { notation } from './notation.js';
import { bagAfter, presetError } from './preset.js';
import {
  moveSchema,
  optionsSchema,
  shownMoveSchema,
  viewSchema,
  type Move,
  type Options,
  type View,
} from './schemas.js';
import { hasLeft, type State } from './state.js';
import { RACK_SIZE, sorted } from './tiles.js';
import { view, viewEvent, viewMove, viewOptions } from './view.js';

function setup(
  { dictionary, preset = {} }: Options,
  seatCount: number,
  random: Random,
): Step<State, Event> {
  let bag = bagAfter(preset);
  const racks: string[] = [];
  for (let seat = 0; seat < seatCount; seat += 1) {
    const given = preset.racks?.[seat];
    const dealt = draw(bag, given ? 0 : RACK_SIZE, random);
    racks.push(given ?? sorted(dealt.drawn));
    bag = dealt.bag;
  }
  const state: State = {
    format: 1,
    checksWords: dictionary !== NO_DICTIONARY,
    board: preset.board ?? EMPTY_BOARD,
    racks,
    bag,
    scores: racks.map(() => 0),
    turn: 0,
    scorelessTurns: 0,
    lastPlay: null,
    resigned: [],
    ended: null,
  };
  return { state, events: [{ type: 'dealt', racks }] };
}

function status(state: State): Turn {
  if (state.ended === null) return { toAct: [state.turn] };
  const merits = state.scores.map((score, seat) => (hasLeft(state, seat) ? -Infinity : score));
  return { outcome: outcomeByMerit(merits, state.ended) };
}

/** Kinds of move, as `shownMove` allows: a rack can have thousands of plays. */
function legalMoves(state: State): Move[] {
  const kinds = mayExchange(state) ? ['play', 'exchange', 'pass'] : ['play', 'pass'];
  return kinds.map((type) => ({ type }) as Move);
}

export const scrabble: Rules<Options, State, Move, Event, View> = {
  type: 'scrabble',
  title: 'Scrabble',
  description:
    'Take turns to lay tiles from a hidden rack of seven in one line, joined to those on the ' +
    'board; the first word covers the centre. Every word formed must be in the dictionary, and ' +
    'scores its letters with the premium squares newly covered. All seven tiles earn 50 more. ' +
    'You may pass instead, or exchange tiles while the bag holds seven. The game ends when the ' +
    'bag is empty and a player goes out, or after six scoreless turns. Tiles left over count ' +
    'against their holder and for the player who went out. The highest score wins.',
  seats: { min: 2, max: 4 },
  isPureLuck: false,
  takesTimeBank: false,
  schemas: {
    options: optionsSchema,
    move: moveSchema,
    shownMove: shownMoveSchema,
    event: eventSchema,
    view: viewSchema,
  },
  notation,
  fileFormat: gcg,
  engine: { load: async () => (await import('./engine/engine.js')).engine, hasReview: true },
  resource: dictionaryNeed,
  optionsError: ({ preset = {} }, seatCount) => presetError(preset, seatCount),
  isPractice: ({ preset }) => preset !== undefined,
  whyUnrated: ({ dictionary }) =>
    dictionary === NO_DICTIONARY
      ? 'Without a dictionary gibberish wins, so a rated game needs one, such as "english".'
      : null,
  setup,
  status,
  apply,
  preview,
  leave,
  timeOut: (state, seat) => ({ ...pass(state, seat), move: { type: 'pass' } }),
  hasLeft,
  legalMoves,
  view,
  viewOptions,
  viewMove,
  viewEvent,
};
