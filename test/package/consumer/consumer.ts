// A user's program. It is compiled and run beside the installed package.
import fastify, { type FastifyRequest } from 'fastify';
import { defineGame, parlourPlugin, startServer, z, type ServerOptions } from 'parlour';
import { ParlourClient, type Game, type NewGame, type QueryOf } from 'parlour/client';
import { checkGame } from 'parlour/testing';

const guessSchema = z.strictObject({ type: z.literal('guess'), number: z.int() });
const viewSchema = z.object({ guesses: z.array(z.int()) });

declare module 'parlour/client' {
  interface OwnGames {
    guess: { state: z.infer<typeof viewSchema>; move: z.infer<typeof guessSchema> };
    undescribed: object;
  }
}

const guess = defineGame({
  type: 'guess',
  title: 'Guess',
  description: 'Each names 1 or 2, and the higher wins.',
  seats: { min: 2, max: 2 },
  schemas: { move: guessSchema, event: guessSchema, view: viewSchema },
  setup: () => ({ state: { guesses: [] as number[] } }),
  result: ({ guesses }) => (guesses.length === 2 ? { scores: guesses } : null),
  toAct: ({ guesses }) => [guesses.length],
  legalMoves: () => [1, 2].map((number) => ({ type: 'guess' as const, number })),
  apply: ({ guesses }, move) => ({ state: { guesses: [...guesses, move.number] }, events: [move] }),
});

checkGame(guess, { runs: 3, strayMoves: [{ type: 'guess', number: 3 }] });

async function play(url: string): Promise<void> {
  const client = new ParlourClient({ url });
  const created = await client.createGame({ type: 'guess', players: ['John', 'Tom'] });
  const game = await client.move(created, { move: { type: 'guess', number: 1 } });
  if (game.type === 'guess') console.log(game.type, game.state.guesses.join());
}

const server = await startServer({ games: [guess], logLevel: 'silent' });
await play(server.url);
await server.close();

const host = fastify();
await host.register(parlourPlugin, { prefix: '/games', games: [guess] });
await play(`${await host.listen({ host: '127.0.0.1', port: 0 })}/games`);
await host.close();

type Accepts<Wanted, Given extends Wanted> = Given;

export type Checks = [
  Accepts<QueryOf<'listGames'>, { type: 'guess' }>,
  Accepts<NewGame, { type: 'undescribed'; players: ['John']; options: { size: 3 } }>,
  Accepts<string, Extract<Game, { type: 'chess' }>['state']['fen']>,
  // @ts-expect-error: No such game is declared.
  Accepts<NewGame, { type: 'go'; players: ['John'] }>,
  // @ts-expect-error: A game has only its own state.
  Extract<Game, { type: 'guess' }>['state']['fen'],
  // @ts-expect-error: A port is a number.
  Accepts<ServerOptions, { port: '80' }>,
  // @ts-expect-error: What Parlour adds to its own requests does not show in the host's.
  FastifyRequest['bodyAsSent'],
];
