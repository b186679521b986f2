// Writes a sample database, and what the API answers from it, for later releases to be held to.
// A sample is never rewritten: give each release that stores something new its own.
import { randomUUID } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { ParlourClient, type BodyOf, type NewGame } from '../src/client/index.js';
import { startServer } from '../src/http/server.js';
import { dare } from '../test/support/dare.js';
import { playClub } from './sample-club.js';

const [name] = process.argv.slice(2);
const stem = `test/fixtures/released/${name}`;
if (name === undefined || existsSync(`${stem}.db`)) {
  console.error('Usage: npm run sample-database -- NEW_NAME');
  process.exit(2);
}

const databaseUrl = `file:${stem}.db`;
const server = await startServer({
  databaseUrl,
  host: '127.0.0.1',
  port: 0,
  logLevel: 'silent',
  games: [dare],
  webhookAllow: ['127.0.0.1'],
});
const client = new ParlourClient(server);

const finished = await client.createGame({ players: ['John', 'Tom'], entropy: randomUUID() });
while ((await client.roll(finished, { entropy: 'żółw' })).outcome === null);

const manual = await client.createGame({
  players: ['Zoë', '=1+1'],
  options: { dice: 'manual', target: 10 },
});
await client.roll(manual, {
  dice: [
    [6, 6],
    [5, 5],
  ],
});

const abandoned = await client.createGame({ players: ['john', '李小龍'], visibility: 'unlisted' });
await client.quit(abandoned);

const active = await client.createGame({
  players: ['John', 'Tom', 'Ann'],
  options: { target: 60 },
});
await client.roll(active);
await client.quit(active, { seat: 2 });
await client.roll(active, { seat: 0 });

const credentials = { name: 'Ann', password: 'sample password' };
const ann = client.as((await client.signUp(credentials)).token);
await ann.updateMe({ avatar: { style: 'thumbs', colors: { background: '#aa3311' } } });

const apart = await ann.createGame({
  players: [{ me: true }, { open: true }, { open: true }],
  clock: { moveSeconds: 600 },
});
await client.quit(await client.join(apart.id, { name: 'Bea' }));
const tom = await client.join(apart.id, { name: 'Tom' });
await ann.join(apart.id, { name: 'Cem', externalId: '7' });
await client.say(tom, { text: 'Good luck!' });
await ann.roll(apart.id);
await client.roll(tom);
await ann.quit(apart.id);
await client.quit(await client.rematch(tom));

const seats = [{ me: true }, { open: true }] as const;
const bea = client.as((await client.signUp({ ...credentials, name: 'Bea' })).token);
const holdem = await ann.createGame({ type: 'texas-holdem', players: [...seats], wallet: true });
await bea.join(holdem.id);
await bea.move(holdem.id, { move: { type: 'fold' } });

const slots = await ann.createGame({ type: 'slots', players: [{ me: true }], wallet: true });
await ann.move(slots.id, { move: { type: 'spin', amount: 10 } });
await ann.quit(slots.id);

const { items: imported } = await client.importGames('[White "Ann"]\n\n1. f3 e5 2. g4 Qh4# 0-1');

// One game of each type is left in play, with what its first seat sees.
const underWay = [];
for await (const { type, seats: range } of client.gameTypes()) {
  const game = await client.createGame({
    type,
    players: ['John', 'Tom'].slice(0, range.max),
  } as NewGame);
  const move = game.you?.legal.at(-1) as BodyOf<'makeMove'>['move'];
  underWay.push({ id: game.id, token: game.token, view: await client.move(game, { move }) });
}

// Its states are long enough to be stored packed.
const fullTable = await client.createGame({
  type: 'texas-holdem',
  players: ['A', 'B', 'C', 'D', 'E', 'F'],
});
await client.move(fullTable, { move: { type: 'fold' } });

const club = await playClub(client, databaseUrl);

const paths = ['/v1/games', '/v1/players', '/v1/leaderboards/dice'];
for (const { id } of [finished, manual, abandoned, active, apart]) {
  const routes = ['', '?version=0', '?version=1', '/history', '/rounds', '/export', '/chat'];
  paths.push(...routes.map((route) => `/v1/games/${id}${route}`));
}
for (const { id } of [holdem, slots, fullTable, ...imported, ...underWay])
  paths.push(
    ...['', '?version=1', '/history', '/export'].map((route) => `/v1/games/${id}${route}`),
  );
paths.push(...imported.map(({ id }) => `/v1/games/${id}/review`));
for await (const { id } of client.players()) paths.push(`/v1/players/${id}/stats`);

async function answersTo(asked: string[], token?: string): Promise<Record<string, unknown>> {
  const found: Record<string, unknown> = {};
  for (const path of asked) {
    const headers = token === undefined ? undefined : { authorization: `Bearer ${token}` };
    const response = await fetch(server.url + path, { headers });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    // `text()` would drop a CSV's byte-order mark.
    const text = Buffer.from(await response.arrayBuffer()).toString();
    found[path] = path.endsWith('/export') ? text : JSON.parse(text);
  }
  return found;
}

const answers = await answersTo(paths);
const clubAnswers = await answersTo(club.paths, club.token);
const { chips, chipsAtTables } = await ann.me();
await server.close();

rmSync(`${stem}.db.lock`);
const playable = [{ id: active.id, token: active.token }];
const sample = {
  madeAt: Date.now(),
  playable,
  underWay,
  accounts: [credentials],
  wallet: { chips, chipsAtTables },
  answers,
  club: {
    token: club.token,
    running: { id: club.running.id, token: club.running.token },
    answers: clubAnswers,
  },
};
writeFileSync(`${stem}.json`, `${JSON.stringify(sample, null, 2)}\n`);
