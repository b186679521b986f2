import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { PASSWORD } from '../support/api.js';
import { expectOneLine, launch, listen, run } from '../support/process.js';
import { scratchFolder } from '../support/scratch.js';
import { startTestServer } from '../support/server.js';

it("writes one's own rolls to a file, and public games to standard output", async () => {
  const { url } = await startTestServer();
  const { token } = await new ParlourClient({ url }).signUp({ name: 'Ann', password: PASSWORD });
  const ann = new ParlourClient({ url, token });
  const listed = await ann.createGame({ players: ['John', 'Tom'] });
  await ann.roll(await ann.createGame({ players: ['Cy', 'Di'], visibility: 'unlisted' }));
  const cwd = scratchFolder();

  const [toFile, toStdout] = await Promise.all([
    run(['export', 'rolls', '--mine', '-o', 'mine.ndjson', '--url', url], {
      cwd,
      env: { PARLOUR_TOKEN: token },
    }),
    run(['export', '--player', 'john', '--rated', 'false', '--url', url]),
  ]);
  expect(toFile).toMatchObject({ code: 0, stdout: '', stderr: 'Exported 2 rolls (0.0 MB).\n' });
  const lines = readFileSync(join(cwd, 'mine.ndjson'), 'utf8').trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).player)).toEqual(['Cy', 'Di']);
  expect(toStdout).toMatchObject({ code: 0, stderr: 'Exported 1 game (0.0 MB).\n' });
  expect(toStdout.stdout).toContain(`\n${listed.id},dice,active,`);
});

it('leaves no file where the export breaks off', async () => {
  const server = createServer(({ url }, response) => {
    if (url === '/health') response.end('{"name":"parlour"}');
    else response.write('id\n', () => response.destroy());
  });
  const cwd = scratchFolder();
  const { url } = await listen(server);
  expectOneLine(await run(['export', '-o', 'games.csv', '--url', url], { cwd }), 'broke off');
  expect(readdirSync(cwd)).toEqual([]);
});

it.each(['SIGINT', 'SIGTERM'])('leaves no file where %s stops the export', async (signal) => {
  const server = createServer(({ url }, response) => {
    if (url === '/health') response.end('{"name":"parlour"}');
    else response.write('id\n');
  });
  const { url } = await listen(server);
  const { cwd, stop } = launch(['export', '-o', 'games.csv', '--url', url]);
  await expect.poll(() => readdirSync(cwd), { timeout: 60_000 }).toHaveLength(1);
  expectOneLine(await stop(signal), 'Stopped. games.csv was not written.');
  expect(readdirSync(cwd)).toEqual([]);
});

it('writes no CSV under the name of a JSON file', async () => {
  expectOneLine(await run(['export', '-o', 'games.JSON'], { cwd: scratchFolder() }), '.ndjson');
});
