import { builtInRules } from '../../core/compile-rules.js';
import { defineGame, type GameResult, type GameType } from '../../core/define-game.js';
import { engineMembers } from '../../core/engine-members.js';
import type { Random } from '../../core/random.js';
import type { Rules, Step, Tagged } from '../../core/rules.js';
import { dictionaryNeed, NO_DICTIONARY } from '../words/word-graph.js';
import { draw } from './bag.js';
import { EMPTY_BOARD } from './board.js';
import { mayExchange, preview, refusal } from './checks.js';
import { eventSchema, type Event } from './events.js';
import { gcg } from './gcg.js';
import { apply, leave } from './moves.js';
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

function result(state: State): GameResult | null {
  if (state.ended === null) return null;
  const scores = state.scores.map((score, seat) => (hasLeft(state, seat) ? -Infinity : score));
  return { scores, reason: state.ended };
}

/** Kinds of move, as `shownMove` allows: a rack can have thousands of plays. */
function legalMoves(state: State): Tagged[] {
  const kinds = mayExchange(state) ? ['play', 'exchange', 'pass'] : ['play', 'pass'];
  return kinds.map((type) => ({ type }));
}

const thinking = engineMembers<State, Move, Options, View>(() => import('./engine/engine.js'), {});

const scrabbleGame: GameType<State, Move, Event, Options, View, Tagged> = defineGame({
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
  schemas: {
    options: optionsSchema,
    move: moveSchema,
    shownMove: shownMoveSchema,
    event: eventSchema,
    view: viewSchema,
  },
  ...notation,
  fileFormat: gcg,
  ...thinking,
  bots: {
    ...thinking.bots,
    expert: async (turn) =>
      (await import('./expert/expert.js')).expertMove(turn, turn.random, turn.budget),
  },
  optionsError: ({ preset = {} }, seatCount) => presetError(preset, seatCount),
  isPractice: ({ preset }) => preset !== undefined,
  whyUnrated: ({ dictionary }) =>
    dictionary === NO_DICTIONARY
      ? 'Without a dictionary gibberish wins, so a rated game needs one, such as "english".'
      : null,
  setup: ({ options, seatCount, random }) => setup(options, seatCount, random),
  result,
  toAct: ({ turn }) => [turn],
  refusal,
  apply,
  leave: (state, { seat }) => leave(state, seat),
  timeoutMove: () => ({ type: 'pass' }),
  hasLeft,
  legalMoves,
  view,
  viewOptions,
  viewMove,
  viewEvent,
});

export const scrabble: Rules<Options, State, Move, Event, View> = {
  ...builtInRules(scrabbleGame),
  resource: dictionaryNeed,
  preview,
};
