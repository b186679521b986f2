// Plays on a Parlour server. It accepts challenges, and enters the tournament that you name.
//
//   PARLOUR_URL=http://127.0.0.1:3000 PARLOUR_KEY=... npx tsx bot.ts [LINK OR ID]
//
// Run it in a project that has installed `parlour` and has "type": "module".
import { ParlourClient, ParlourError, type BodyOf, type Game } from 'parlour/client';

const { PARLOUR_URL: url = 'http://127.0.0.1:3000', PARLOUR_KEY: token } = process.env;

/** Your part: return a move. `game.state` is what your seat, `game.you.seat`, can see. */
function choose(game: Game): BodyOf<'makeMove'>['move'] {
  // Scrabble lists only kinds of move, and a pass needs no word.
  if (game.type === 'scrabble') return { type: 'pass' };
  const moves = game.you?.legal.filter(({ type }) => type !== 'offer-draw') ?? [];
  return moves[Math.floor(Math.random() * moves.length)];
}

const client = new ParlourClient({
  url,
  token,
  retries: Infinity,
  maxRetryDelayMs: 1000,
  onRetry: ({ count }) => {
    if (count === 1) console.log(`${url} is down or busy. Trying until it answers.`);
  },
});

async function play(game: Game): Promise<void> {
  while (game.you?.legal.length) {
    const move = choose(game);
    try {
      game = await client.move(game.id, { move, expectedVersion: game.version });
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      const refusal = `Your move ${JSON.stringify(move)} was refused in /games/${game.id}`;
      if (error.status !== 409) return console.log(`${refusal}: ${error.message}`);
      game = await client.game(game.id); // The game has moved on.
    }
  }
}

async function accept(gameId: string): Promise<void> {
  await client.join(gameId).catch(({ status, message }: ParlourError) => {
    // 409 is for a challenge that has been answered or taken back.
    if (status !== 409) console.log(`Could not join /games/${gameId}: ${message}`);
  });
}

async function main(link = ''): Promise<void> {
  console.log(`Playing as ${(await client.me()).name}.`);
  const [page = '', invitation] = link.split('#invitation=');
  const tournament = { id: page.replace(/.*\/tournaments\/([^/]*).*/, '$1'), invitation };
  if (link) {
    await client.tournaments.join(tournament).catch((error: ParlourError) => {
      if (error.code !== 'already-entered') throw error;
    });
  }
  for (let after: number | undefined; ;) {
    for await (const game of client.myGames({ turn: 'mine' })) {
      // A bug in choose() must not stop your other games.
      await play(game).catch((bug) => console.log(`No move was made in /games/${game.id}:`, bug));
    }
    const news = new Set<string>();
    // This waits for news.
    for await (const { id, type, gameId } of client.events.list({ after, wait: 30, limit: 500 })) {
      after = id;
      news.add(type);
      if (type === 'challenge.received' && gameId) await accept(gameId);
    }
    if (link && (news.size === 0 || news.has('tournament.ended'))) {
      const { name, status, endedAt } = await client.tournaments.get(tournament);
      if (endedAt) return console.log(`${name} is ${status}.`);
    }
  }
}

await main(process.argv[2]).catch((error: unknown) => {
  if (!(error instanceof ParlourError)) throw error;
  const wrongKey = `PARLOUR_KEY must hold a key of ${url}. Make one at ${url}/account.`;
  console.error(error.status === 401 ? wrongKey : error.message);
  process.exitCode = 1;
});
