import { copyFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { run } from '../support/process.js';
import { scratchFile } from '../support/scratch.js';
import { startProxy, startTestServer } from '../support/server.js';

async function finishedGame() {
  const server = await startTestServer();
  const client = new ParlourClient(server);
  const created = await client.createGame({
    players: ['John', 'Tom', 'Ann'],
    options: { target: 40 },
  });
  await client.roll(created, { entropy: 'mine' });
  let game = await client.quit(created, { seat: 1 });
  while (game.outcome === null) game = await client.roll(created);
  return { url: server.url, client, game };
}

it('verifies an honest game, by its id or as the newest', async () => {
  const { url, game } = await finishedGame();
  const verified = { code: 0, stdout: expect.stringContaining(`all ${game.version - 1} rolls`) };
  expect(
    await run(['verify', game.id, '--url', url, '--commitment', game.fairness.commitment]),
  ).toMatchObject(verified);
  expect(await run(['verify', '--url', url])).toMatchObject(verified);
});

// It fails if a rule is changed in place, and not under a new option.
it.each(['dice-games', 'play-apart', 'ten-games', 'own-games'])(
  'verifies the newest game of the released sample %s',
  async (sample) => {
    const file = scratchFile();
    copyFileSync(new URL(`../fixtures/released/${sample}.db`, import.meta.url), file);
    const { url } = await startTestServer({ file });
    expect(await run(['verify', '--url', url])).toMatchObject({ code: 0, stderr: '' });
  },
);

it.each([
  [
    'a die',
    'entry 1',
    (body) =>
      body.items?.[0].kind &&
      (body.items[1].events[0].dice[0] = (body.items[1].events[0].dice[0] % 6) + 1),
  ],
  ['the seed', 'seed', (body) => body.fairness && (body.fairness.seed = '00'.repeat(32))],
  ['a round', 'round 1', (body) => body.items?.[0].round && (body.items[0].scores[0] += 1)],
  ['the history', 'missing', (body) => body.items?.[0].kind && body.items.splice(2, 1)],
  ['the result', 'result', (body) => body.outcome && (body.outcome.winners = [1])],
])('catches a server that changed %s', async (_part, cause, tamper) => {
  const { url, game } = await finishedGame();
  const liar = await startProxy(url, async ({ forward }) => {
    const body = await (await forward()).json();
    tamper(body);
    return Response.json(body);
  });
  const result = await run(['verify', game.id, '--url', liar.url]);
  expect(result).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(`^NOT VERIFIED: .*${cause}`),
  });
});

it('accepts the fields that a later server adds', async () => {
  const { url, game } = await finishedGame();
  const withNews = (_key, value) => (value?.constructor === Object ? { ...value, news: 1 } : value);
  const later = await startProxy(url, async ({ forward }) =>
    Response.json(JSON.parse(await (await forward()).text(), withNews)),
  );
  expect(await run(['verify', game.id, '--url', later.url])).toMatchObject({ code: 0 });
});

it('says why a game cannot be verified', async () => {
  const { url, client, game } = await finishedGame();
  const manual = await client.createGame({ players: ['John', 'Tom'], options: { dice: 'manual' } });
  const refusal = (cause) => ({ code: 1, stdout: '', stderr: expect.stringContaining(cause) });
  expect(await run(['verify', manual.id, '--url', url])).toEqual(refusal('not over'));
  await client.quit(manual);
  expect(await run(['verify', manual.id, '--url', url])).toEqual(refusal('typed in'));
  expect(await run(['verify', '42', '--url', url])).toEqual(refusal('no game'));
  expect(await run(['verify', game.id, '--url', url, '--commitment', 'ab'.repeat(32)])).toEqual(
    refusal('another commitment'),
  );
});

it('verifies all games through a rate limit, and skips those with nothing to check', async () => {
  const { url, client, game } = await finishedGame();
  await client.createGame({ players: ['John', 'Tom'] });
  await client.quit(await client.createGame({ players: ['John', { open: true }] }));
  await client.quit(
    await client.createGame({ players: ['John', 'Tom'], options: { dice: 'manual' } }),
  );
  let requests = 0;
  const limited = await startProxy(url, ({ forward }) =>
    (requests += 1) % 3 === 0
      ? Response.json(
          { status: 429, code: 'rate-limited', detail: 'Wait.' },
          { status: 429, headers: { 'retry-after': '0' } },
        )
      : forward(),
  );
  expect(await run(['verify', '--all', '--url', limited.url])).toEqual({
    code: 0,
    stdout: `Games verified: 2 (${game.version - 1} rolls). Failed: 0. Skipped: 2.\n`,
    stderr: '',
  });
});

it('names each game that fails, goes on, and exits with 1', async () => {
  const { url, client } = await finishedGame();
  const forged = await client.quit(await client.createGame({ players: ['John', 'Tom'] }));
  const liar = await startProxy(url, async ({ forward }) => {
    const text = await (await forward()).text();
    return Response.json(JSON.parse(text.replace(forged.fairness.seed, '00'.repeat(32))));
  });
  const { code, stdout } = await run(['verify', '--all', '--url', liar.url]);
  expect(code).toBe(1);
  expect(stdout.trim().split('\n')).toEqual([
    expect.stringMatching(`^Game ${forged.id}: NOT VERIFIED: the seed`),
    expect.stringMatching(/verified: 1 .*Failed: 1\. Skipped: 0/),
  ]);
});
