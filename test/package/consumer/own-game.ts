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

export const options: ServerOptions = { games: [toss] };

checkGame(toss, { secrets: ({ coin }) => [coin], strayMoves: [{ type: 'call', side: 'tails' }] });

// @ts-expect-error: A coin has no such side.
defineGame({ ...toss, legalMoves: () => [{ type: 'call', side: 'edge' }] });

// @ts-expect-error: There is no such event.
defineGame({ ...toss, apply: (state) => ({ state, events: [{ type: 'spun', sides: [] }] }) });

// @ts-expect-error: The view lacks a field.
defineGame({ ...toss, view: ({ left }) => ({ left }) });
