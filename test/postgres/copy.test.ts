import { describe, expect, it } from 'vitest';
import { bodyOf, openApi } from '../support/api.js';
import { databaseUrlOf, POSTGRES_URL, query } from '../support/database.js';
import { expectOneLine, run } from '../support/process.js';
import { scratchFile } from '../support/scratch.js';
import { times } from './nodes.js';

function openSqlite() {
  const file = scratchFile();
  return openApi({ file, databaseUrl: `file:${file}` });
}

async function stoppedSqlite() {
  const api = await openSqlite();
  const game = await api.create();
  await api.stop();
  return { file: api.file, game };
}

const copy = (from, target) => run(['copy', from, databaseUrlOf(target.file)]);

it('moves everything, in many chunks, and tells how far it is', async () => {
  const source = await openSqlite();
  const ann = await source.signUp('Ann');
  const names = ['Zoë', 'zoe', 'Ölaf', '小明', '😀', 'ﬀ', 'a "b" \\ c', "o'Neil", 'a-b', 'a b'];
  const games = await times(names.length, (index) =>
    source.playOut({ players: [names[index], 'Tom'], options: { target: 500 } }),
  );
  const open = await source.create({ clock: { moveSeconds: 600 } });
  await source.write(open, 'chat', { text: 'Back soon' });
  const rolled = (await source.write(open, 'rolls', {}, { key: 'first' })).body;
  await source.send('PATCH', '/v1/me', { body: { program: true }, token: ann.token });
  const order = { name: 'Cup', format: 'knockout', entrants: [{ me: true }, 'Tom'] };
  const cup = bodyOf(await source.post('/v1/tournaments', order, ann), 201);
  await source.post(`/v1/tournaments/${cup.id}/start`, {}, cup);
  const paths = [
    '/v1/games?status=finished',
    '/v1/players',
    '/v1/leaderboards/dice',
    '/v1/me',
    '/v1/me/ledger',
    '/v1/me/events',
    `/v1/tournaments/${cup.id}/rounds`,
    `/v1/games?tournamentId=${cup.id}`,
    `/v1/games/${open.id}/chat`,
    ...games.map(({ id }) => `/v1/games/${id}/history`),
  ];
  const answersOf = (api) => Promise.all(paths.map((path) => api.read(path, ann)));
  const before = await answersOf(source);
  await source.stop();

  // A server has been started there once, and has made a secret of its own.
  const target = await openApi();
  await target.stop();
  const { code, stdout, stderr } = await copy(source.file, target);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(
    /^Copying: \d\d?% [^]*Copying: 100% [^]*Verifying: 100% .*\nCopied and verified \d,\d{3} rows/,
  );

  await target.start();
  expect(await answersOf(target)).toEqual(before);
  const again = (await target.write(open, 'rolls', {}, { key: 'first' })).body;
  // The time of the move from one to the other is charged to nobody.
  expect(again).toEqual({ ...rolled, deadline: again.deadline });
  expect(Date.parse(again.deadline)).toBeGreaterThan(Date.parse(rolled.deadline));
  expect((await target.roll(open)).version).toBe(4);
  const [final] = await target.all(`/v1/games?tournamentId=${cup.id}`);
  bodyOf(await target.write(final, 'quit', {}, cup));
  expect(await target.read(`/v1/tournaments/${cup.id}`)).toMatchObject({
    winners: [{ name: 'Ann', program: true }],
  });
});

describe('copies nothing, and says why, where', () => {
  const expectEmpty = async ({ file }) =>
    expect(await query(databaseUrlOf(file), 'SELECT FROM "Player"')).toEqual([]);

  it('a server is using either side', async () => {
    const [source, target] = [await openSqlite(), await openApi()];
    await source.create();
    expectOneLine(await copy(source.file, target), 'another Parlour process is using it');
    await source.stop();
    expectOneLine(await copy(source.file, target), 'a server is using it');
    await expectEmpty(target);
  });

  it('the target has games', async () => {
    const [source, target] = [await stoppedSqlite(), await openApi()];
    const { id } = await target.create();
    await target.stop();
    expectOneLine(await copy(`file:${source.file}`, target), 'holds players or games already');
    expect(await query(databaseUrlOf(target.file), 'SELECT id FROM "Game"')).toEqual([{ id }]);
  });

  it('a row does not arrive as it was sent', async () => {
    const [source, target] = [await stoppedSqlite(), await openApi()];
    await target.stop();
    await query(
      databaseUrlOf(target.file),
      `CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.state = ''{}''; RETURN NEW; END';
       CREATE TRIGGER spoil BEFORE INSERT ON "Entry" FOR EACH ROW EXECUTE FUNCTION spoil()`,
    );
    expect(await copy(source.file, target)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^Cannot copy .* Entry does not read back/),
    });
    await expectEmpty(target);
  });

  it('the file is missing, or the two are swapped', async () => {
    expectOneLine(await run(['copy', 'missing.db', POSTGRES_URL]), 'no database at .*missing.db');
    const swapped = await run(['copy', POSTGRES_URL, 'games.db']);
    expectOneLine(swapped, 'FROM must be an SQLite file');
    expect(swapped.stderr).not.toContain('sesame');
  });
});
