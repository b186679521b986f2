import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { mountIn, newHost } from '../support/host.js';
import { openOwnApi, pig } from '../support/own-games.js';
import { scratchFolder } from '../support/scratch.js';
import { startTestServer } from '../support/server.js';

const SOURCE = 'export const mount = () => {};';
const PATH = '/assets/boards/pig.js';

function boardFile() {
  const file = join(scratchFolder(), 'pig board.mjs');
  writeFileSync(file, SOURCE);
  return file;
}

const withBoard = (board) => ({ games: [{ ...pig, board }] });

it.each([
  ['a URL', pathToFileURL],
  ['a path', (file) => file],
  ['a path from the working directory', (file) => relative('.', file)],
])('serves a board that is given as %s', async (_way, spell) => {
  const api = await openOwnApi(withBoard(spell(boardFile())));
  const answer = await api.app.inject((await api.read('/v1/game-types/pig')).boardUrl);
  expect([answer.headers['content-type'], answer.body]).toEqual([
    'text/javascript; charset=utf-8',
    SOURCE,
  ]);
  expect(await api.read('/v1/game-types/chess')).not.toHaveProperty('boardUrl');
});

it('serves nothing that lies beside a board', async () => {
  const file = boardFile();
  writeFileSync(join(dirname(file), 'rules.js'), 'secret');
  const { app } = await openOwnApi(withBoard(file));
  for (const name of ['', 'rules.js', 'pig.js/../rules.js', 'pig.js%2F..%2Frules.js', 'chess.js'])
    expect((await app.inject(`/assets/boards/${name}`)).statusCode, name).toBeOneOf([403, 404]);
});

it('has a browser ask again, and sends a board only if it has changed', async () => {
  const file = boardFile();
  const { app } = await openOwnApi(withBoard(file));
  const { headers } = await app.inject(PATH);
  expect(headers['cache-control']).toBe('no-cache');
  const askAgain = () => app.inject({ url: PATH, headers: { 'if-none-match': headers.etag } });
  expect((await askAgain()).statusCode).toBe(304);
  writeFileSync(file, '// edited');
  expect((await askAgain()).body).toBe('// edited');

  rmSync(file);
  const gone = await askAgain();
  expect(gone.statusCode).toBe(404);
  expect(gone.body).not.toContain(dirname(file));
});

it('names a board under a prefix, and serves it without a token to a club', async () => {
  const host = newHost();
  await mountIn(host, '/open', withBoard(boardFile()));
  await mountIn(host, '/club', { ...withBoard(boardFile()), reads: 'members', guests: 'off' });
  expect((await host.inject('/open/v1/game-types/pig')).json().boardUrl).toBe(`/open${PATH}`);
  expect((await host.inject('/club/v1/game-types/pig')).statusCode).toBe(401);
  expect((await host.inject(`/club${PATH}`)).body).toBe(SOURCE);
});

const refusal = (cause) => ({
  name: 'StartError',
  message: expect.stringMatching(`^The game "pig" cannot be served: its board, .*, ${cause}.*\\.$`),
});

it.each([
  ['does not exist', (file) => `${file}.gone`],
  ['is a folder', dirname],
  ['is no file on this machine', () => 'https://127.0.0.1/board.mjs'],
])('does not start with a board that %s', async (cause, boardOf) => {
  const options = withBoard(boardOf(boardFile()));
  await expect(startTestServer(options)).rejects.toMatchObject(refusal(cause));
  await expect(mountIn(newHost(), '/games', options)).rejects.toMatchObject(refusal(cause));
});

// Root reads any file.
it.skipIf(process.getuid?.() === 0)(
  'does not start with a board that it may not read',
  async () => {
    const file = boardFile();
    chmodSync(file, 0);
    await expect(startTestServer(withBoard(file))).rejects.toMatchObject(
      refusal('may not be read'),
    );
  },
);
