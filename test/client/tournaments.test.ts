import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { collect } from '../support/players-under-load.js';
import { startTestServer } from '../support/server.js';

it('runs a tournament, and follows it to its end', async () => {
  const client = new ParlourClient({ url: (await startTestServer()).url });
  const { tournaments } = client;
  const created = await tournaments.create({
    name: 'Friday night',
    format: 'knockout',
    entrants: ['John', 'Tom'],
  });
  const watched = collect(tournaments.follow(created.id));
  await tournaments.withdraw(await tournaments.join(created.id, { name: 'Ann' }));
  expect(await tournaments.entrants(created.id)).toMatchObject([{ number: 1 }, { number: 2 }]);
  expect(await tournaments.round(created.id, 1)).toBeUndefined();
  await tournaments.start(created);

  for await (const { you } of tournaments.follow(created, { after: created.version }))
    for (const gameId of you.gameIds) await tournaments.decide(created, { gameId, scores: [0, 1] });

  const versions = (await watched).map(({ version }) => version);
  expect(versions).toEqual([...new Set(versions)].sort((one, other) => one - other));
  const finished = await tournaments.get(created.id);
  expect(finished).toMatchObject({ version: versions.at(-1), winners: [{ name: 'Tom' }] });
  expect(await collect(tournaments.follow(created.id, { after: finished.version }))).toEqual([
    finished,
  ]);
  expect(await collect(tournaments.list({ status: 'finished' }))).toEqual([finished]);
  expect(await collect(tournaments.rounds(created))).toEqual([await tournaments.round(created, 1)]);
  expect((await tournaments.standings(created)).items[0].player.name).toBe('Tom');
  expect(await text(tournaments.export(created))).toContain('\n1,2,Tom,');
  await expect(tournaments.cancel(created)).rejects.toMatchObject({ code: 'tournament-over' });
});

it('stops following on a signal', async () => {
  const { tournaments } = new ParlourClient({ url: (await startTestServer()).url });
  const { id } = await tournaments.create({ name: 'Friday night', format: 'swiss' });
  const stop = new AbortController();
  const following = tournaments.follow(id, { signal: stop.signal });
  expect((await following.next()).value).toMatchObject({ status: 'open' });
  const next = following.next();
  stop.abort();
  expect((await next).done).toBe(true);
});
