// Only compiled: a game needs no annotations, and its schemas catch its mistakes.
import { defineGame, z, type ServerOptions } from 'parlour';
import { checkGame } from 'parlour/testing';

const side = z.enum(['heads', 'tails']);

const toss = defineGame({
  type: 'toss',
  title: 'Toss',
  description: 'Call the coin.',
  seats: { min: 2, max: 2 },
  schemas: {
    options: z.strictObject({ tosses: z.int().default(3) }),
    move: z.strictObject({ type: z.literal('call'), side }),
    event: z.object({ type: z.literal('tossed'), sides: z.array(side) }),
    view: z.object({ left: z.int(), up: side.nullable() }),
  },
  setup: ({ options, random }) => ({ state: { left: options.tosses, coin: random.below(2) } }),
  result: ({ left, coin }) => (left === 0 ? { scores: [coin, 1 - coin] } : null),
  toAct: () => [0],
  legalMoves: () => side.options.map((called) => ({ type: 'call' as const, side: called })),
  apply: (state, move) => ({
    state: { ...state, left: state.left - 1 },
    events: [{ type: 'tossed', sides: [move.side, 'tails'] }],
  }),
  view: ({ left }, viewer) => ({ left, up: viewer === 1 ? 'heads' : null }),
  viewEvent: (event) => event,
});

const fullToss = defineGame({
  type: 'full-toss',
  title: 'Toss',
  description: 'Call the coin.',
  seats: toss.seats,
  schemas: {
    options: z.strictObject({ tosses: z.int().default(3), coin: z.int().optional() }),
    move: z.strictObject({ type: z.literal('call'), side }),
    event: z.object({ type: z.literal('tossed'), side }),
    view: z.object({ left: z.int() }),
  },
  setup: ({ options }) => ({ state: { left: options.tosses, coin: options.coin ?? 0 } }),
  result: ({ left, coin }) => (left === 0 ? { scores: [coin, 1 - coin] } : null),
  toAct: () => [0],
  legalMoves: () => [{ type: 'call', side: 'heads' }],
  apply: (state, _move, { cause }) => ({ state: { ...state, left: cause ? 0 : state.left - 1 } }),
  view: ({ left }) => ({ left }),
  viewEvent: (event) => event,

  format: 2,
  upgrade: (_state, fromFormat) => ({ left: fromFormat, coin: 0 }),
  optionsError: ({ tosses }, seatCount) =>
    tosses < seatCount ? { path: 'tosses', message: 'Too few.' } : null,
  isPractice: ({ coin }) => coin !== undefined,
  withEnd: (options) => ({ ...options, tosses: Math.min(options.tosses, 9) }),
  viewOptions: ({ tosses }) => ({ tosses }),
  describe: (event, _names, endsGame) => (endsGame ? [event.side, 'The end'] : event.side),
  csv: { columns: ['side'], cells: (events) => [events[0]?.side ?? null] },
  takesTimeBank: true,
  timeoutMove: ({ left }) => (left > 1 ? { type: 'call', side: 'tails' } : null),
  keepsClockRunning: (move) => move.side === 'tails',

  module: import.meta.url,
  board: new URL('board.mjs', import.meta.url),
  redeal: (state, _viewer, random) => ({ ...state, coin: random.below(2) }),
  evaluate: ({ coin }, seat) => (coin === seat ? 1 : -1),
  bots: {
    stubborn: ({ view, options }) => ({
      type: 'call',
      side: view.left < options.tosses ? 'heads' : 'tails',
    }),
    patient: async ({ legal, random }) => random.shuffled(legal)[0],
  },
  hint: ({ view }) => ({ move: { type: 'call', side: 'heads' }, reason: `${view.left} to go.` }),
  review: {
    lostAt: -0.9,
    labelOf: ({ left }, move) => `${move.side} with ${left} left`,
    optionsAt: ({ left, coin }) => ({ tosses: left, coin }),
    judge(_turn, played) {
      const line = { move: played, evaluation: 0, verdict: played.side };
      return { played: line, best: line, mark: null, comment: null };
    },
  },
});

export const options: ServerOptions = {
  games: [toss, fullToss],
  onGame: ({ type, game }) =>
    type === 'game.ended' && game.type === 'toss' && game.outcome?.winners,
};

checkGame(toss, { secrets: ({ coin }) => [coin], strayMoves: [{ type: 'call', side: 'tails' }] });

// @ts-expect-error: A coin has no such side.
defineGame({ ...toss, legalMoves: () => [{ type: 'call', side: 'edge' }] });

// @ts-expect-error: There is no such event.
defineGame({ ...toss, apply: (state) => ({ state, events: [{ type: 'spun', sides: [] }] }) });

// @ts-expect-error: The view lacks a field.
defineGame({ ...toss, view: ({ left }) => ({ left }) });

// @ts-expect-error: A bot sees the view, which has no coin.
defineGame({ ...toss, bots: { sly: ({ view, legal }) => legal[view.coin] } });

// @ts-expect-error: A bot's move must fit the schema.
defineGame({ ...toss, bots: { wild: () => ({ type: 'call', side: 'edge' }) } });

// @ts-expect-error: What is dealt anew lacks a part of the state.
defineGame({ ...toss, redeal: ({ left }) => ({ left }) });
