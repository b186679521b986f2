// What a release stored must open, whole, in every later one.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { copyToPostgres } from '../../src/store/maintenance.js';
import { databaseUrlOf, POSTGRES_URL } from '../support/database.js';
import { openOwnApi } from '../support/own-games.js';
import { storeAsFirstRelease } from '../support/released-postgres.js';
import { scratchFile } from '../support/scratch.js';
import { storedRows } from '../support/users.js';

const FOLDER = new URL('../fixtures/released/', import.meta.url);

const samples = readdirSync(FOLDER).filter((name) => name.endsWith('.db'));

const OF_FIRST_POSTGRES_RELEASE = 'own-games.db';

const factsOf = (name) =>
  JSON.parse(readFileSync(new URL(name.replace(/db$/, 'json'), FOLDER), 'utf8'));

/** On PostgreSQL, one sample goes through its migrations, and the others are copied there. */
async function openSample(name) {
  const { madeAt } = factsOf(name);
  const file = scratchFile();
  copyFileSync(new URL(name, FOLDER), file);
  if (POSTGRES_URL && name === OF_FIRST_POSTGRES_RELEASE)
    await storeAsFirstRelease(file, databaseUrlOf(file));
  else if (POSTGRES_URL) await copyToPostgres(file, databaseUrlOf(file), () => {});
  // Events, invitations and challenges expire, so such a sample is opened on the day that it was made.
  const offset = madeAt - Date.now();
  return openOwnApi(madeAt ? { file, now: () => Date.now() + offset } : { file });
}

describe.each(samples)('%s', (name) => {
  const {
    answers,
    playable,
    underWay = [],
    accounts = [],
    wallet = { chips: 10_000, chipsAtTables: 0 },
  } = factsOf(name);

  it('gives every answer that it gave then', async () => {
    const api = await openSample(name);
    const now = {};
    for (const path of Object.keys(answers)) now[path] = await api.read(path);
    expect(now).toMatchObject(answers);
  });

  it.each(accounts)('signs $name in', async (credentials) => {
    const api = await openSample(name);
    const { body } = await api.post('/v1/sessions', credentials);
    expect(body.player).toMatchObject({ name: credentials.name, kind: 'account' });
    expect(await api.read('/v1/me', body)).toMatchObject(wallet);
  });

  it.each(accounts)('lists the games of $name among their own', async (credentials) => {
    const api = await openSample(name);
    const { body: session } = await api.post('/v1/sessions', credentials);
    const seen = await api.all(`/v1/games?playerId=${session.player.id}`);
    const own = await api.all('/v1/me/games', session);
    expect(own.map(({ id }) => id)).toEqual(expect.arrayContaining(seen.map(({ id }) => id)));
    expect(own.length).toBeGreaterThan(0);
    expect(await api.all('/v1/me/games?turn=mine', session)).toEqual(
      own.filter(({ toAct, you }) => toAct.includes(you?.seat)),
    );
  });

  it.each(accounts)('knows the user of $name by their id, and erases them', async (credentials) => {
    const api = await openSample(name);
    const { token } = (await api.post('/v1/sessions', credentials)).body;
    const [{ id }] = await api.all('/v1/me/games?externalId=7', { token });
    const said = await api.write({ id, token }, 'chat', { externalId: '7', text: 'I am Cem' });
    expect(said.body.seat).toBe(2);
    expect((await api.send('DELETE', '/v1/me/users/7', { token })).status).toBe(204);
    expect(await storedRows(api.file)).not.toMatch(/\bCem\b/);
  });

  it.each(underWay)(
    'shows a seat its game of $view.type, and takes its move',
    async ({ view, ...seat }) => {
      const api = await openSample(name);
      expect(await api.read(`/v1/games/${seat.id}`, seat)).toMatchObject(view);
      expect((await api.move(seat, view.you.legal.at(-1))).version).toBe(view.version + 1);
    },
  );

  it('is played on with the tokens of then', async () => {
    const api = await openSample(name);
    for (const stored of playable) {
      let game = await api.roll(stored);
      while (game.outcome === null) game = await api.roll(stored);
      expect(game.outcome.reason).toBe('target-reached');
    }
  });
});

describe.each(samples.filter((name) => factsOf(name).club))('the club of %s', (name) => {
  const { token, running, answers } = factsOf(name).club;

  it("gives its admin's key every answer that it gave then", async () => {
    const api = await openSample(name);
    const now = {};
    for (const path of Object.keys(answers)) now[path] = await api.read(path, { token });
    expect(now).toMatchObject(answers);
  });

  it('plays its tournament to the end', async () => {
    const api = await openSample(name);
    const path = `/v1/tournaments/${running.id}`;
    let tournament = await api.read(path, running);
    while (tournament.status === 'running') {
      for (const id of tournament.you.gameIds)
        while ((await api.roll({ id, token: running.token })).outcome === null);
      tournament = await api.read(`${path}?after=${tournament.version}&wait=30`, running);
    }
    const { items } = await api.read(`${path}/standings`);
    expect(items.reduce((sum, { points }) => sum + points, 0)).toBe(3);
  });
});

it('counts the games that were stored before games were counted', async () => {
  expect(await (await openSample('dice-games.db')).read('/metrics')).toContain(
    'parlour_games{type="dice",status="finished"} 2',
  );
});
