import { builtInRules } from '../../core/compile-rules.js';
import { defineGame, type GameResult, type GameType } from '../../core/define-game.js';
import { LEVELS } from '../../core/engine.js';
import {
  refuse,
  seatsWhere,
  type IllegalMove,
  type Rules,
  type Seat,
  type Step,
} from '../../core/rules.js';
import { ALL_PAIRS, rollPair, sumOf, type Pair } from './die.js';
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

export type State = View & Readonly<{ format: 1; target: number; isManual: boolean }>;

const isManual = (options: Options): boolean => options.dice === 'manual';

function setup(options: Options, seatCount: number): Step<State, Event> {
  const state: State = {
    format: 1,
    target: options.target,
    isManual: isManual(options),
    round: 0,
    scores: Array.from({ length: seatCount }, () => 0),
    pending: Array.from({ length: seatCount }, () => null),
    lastRound: null,
    resigned: [],
  };
  return { state, events: [] };
}

const hasLeft = (state: State, seat: Seat): boolean => state.resigned.includes(seat);

const seatsToRoll = (state: State): Seat[] =>
  seatsWhere(state.pending, (pair, seat) => pair === null && !hasLeft(state, seat));

const hasOneSeatLeft = (state: State): boolean => state.scores.length - state.resigned.length === 1;

const scoreWith = (score: number, pair: Pair | null | undefined): number =>
  score + (pair ? sumOf(pair) : 0);

/**
 * The rule of the game. Scores change only when a round is complete, and count only up to the
 * target, so all who get there in one round are level: 22 against 20 is a draw.
 */
function result(state: State): GameResult | null {
  const scores = state.scores.map((score, seat) =>
    hasLeft(state, seat) ? -1 : Math.min(score, state.target),
  );
  if (scores.includes(state.target)) return { scores, reason: 'target-reached' };
  return hasOneSeatLeft(state) ? { scores, reason: 'resigned' } : null;
}

function endRoundIfComplete(state: State, event: Event): Step<State, Event> {
  if (seatsToRoll(state).length > 0 || hasOneSeatLeft(state)) return { state, events: [event] };
  const round = state.round + 1;
  const scores = state.scores.map((score, seat) => scoreWith(score, state.pending[seat]));
  const lastRound = { round, dice: state.pending, scores };
  return {
    state: { ...state, round, scores, pending: state.pending.map(() => null), lastRound },
    events: [event, { type: 'round-ended', ...lastRound }],
  };
}

/** Dice are typed in exactly where the game is manual. */
export function diceSourceRefusal(state: State, areDiceGiven: boolean): IllegalMove | null {
  if (state.isManual === areDiceGiven) return null;
  return state.isManual
    ? refuse('dice-required', 'This game is played with real dice. Send what was rolled as "dice".')
    : refuse(
        'dice-not-allowed',
        'The server rolls in this game. Leave out "dice", or create a game with the option "dice": "manual".',
      );
}

function roll(state: State, seat: Seat, pair: Pair): Step<State, Event> {
  const score = scoreWith(state.scores[seat] ?? 0, pair);
  return endRoundIfComplete(
    { ...state, pending: state.pending.with(seat, pair) },
    { type: 'rolled', seat, round: state.round + 1, dice: pair, score },
  );
}

const leave = (state: State, seat: Seat): Step<State, Event> =>
  endRoundIfComplete(
    { ...state, pending: state.pending.with(seat, null), resigned: [...state.resigned, seat] },
    { type: 'resigned', seat },
  );

// Every offered move can be sent back as it is, so a manual game offers each possible pair.
const MANUAL_MOVES: readonly Move[] = ALL_PAIRS.map((pair) => ({ type: 'roll', dice: pair }));
const SERVER_MOVES: readonly Move[] = [{ type: 'roll' }];

export const diceGame: GameType<State, Move, Event, Options, View> = defineGame({
  type: 'dice',
  title: 'Dice',
  description:
    'Each round every player rolls two dice and adds them to their score. When all have rolled, ' +
    'a player who has reached the target (20 unless set) wins. If two or more reach it in the ' +
    'same round, the game is a draw, whatever their scores.',
  seats: { min: 2, max: 8 },
  isPureLuck: true,
  schemas: { options: optionsSchema, move: moveSchema, event: eventSchema, view: viewSchema },
  ...notation,
  isPractice: isManual,
  setup: ({ options, seatCount }) => setup(options, seatCount),
  result,
  toAct: seatsToRoll,
  refusal: (state, move) => diceSourceRefusal(state, move.dice !== undefined),
  apply: (state, move, { seat, random }) => roll(state, seat, move.dice ?? rollPair(random)),
  leave: (state, { seat }) => leave(state, seat),
  // The server rolls for a seat whose time is up, also in a manual game.
  timeoutMove: () => ({ type: 'roll' }),
  hasLeft,
  legalMoves: (state) => (state.isManual ? MANUAL_MOVES : SERVER_MOVES),
  view: ({ round, scores, pending, lastRound, resigned }) => ({
    round,
    scores,
    pending,
    lastRound,
    resigned,
  }),
  // Dice are rolled in the open.
  viewMove: (move) => move,
  viewEvent: (event) => event,
});

export const dice: Rules<Options, State, Move, Event, View> = {
  ...builtInRules(diceGame),
  // They all roll alike, but a caller may ask for any of them.
  botLevels: LEVELS,
};
