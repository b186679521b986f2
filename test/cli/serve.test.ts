import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { openSqliteFile } from '../../src/store/sqlite/file.js';
import { expectOneLine, listen, run, serve } from '../support/process.js';
import { scratchFile } from '../support/scratch.js';

it('says where the docs are, and keeps games and tokens across a restart', async () => {
  const first = await serve();
  await first.printed(/\/docs\n/);
  const game = await new ParlourClient(first).createGame({ players: ['John', 'Tom'] });
  expect(await first.stop()).toMatchObject({ code: 0, stderr: '' });

  const second = await serve({ cwd: first.cwd });
  expect((await new ParlourClient(second).roll(game)).version).toBe(2);
  expect((await fetch(`${second.url}/docs`)).status).toBe(200);
});

describe('stops with one plain line for', () => {
  it('a port in use', async () => {
    const { port } = await listen();
    expectOneLine(await run(['serve'], { env: { PORT: port } }), `Port ${port} .* in use`);
  });

  it('a bad setting, without its value', async () => {
    const result = await run(['serve'], { env: { DATABASE_URL: 'mysql://ann:hunter2@db/games' } });
    expectOneLine(result, 'DATABASE_URL');
    expect(result.stderr).not.toContain('hunter2');
  });

  it('a database that another server has', async () => {
    const first = await serve();
    expectOneLine(await run(['serve'], { cwd: first.cwd }), 'another Parlour');
    expect((await new ParlourClient(first).health()).status).toBe('ok');
  });

  it('a database that cannot be written', async () => {
    const [folder, file] = [scratchFile(), scratchFile()];
    mkdirSync(folder);
    writeFileSync(file, '');
    expectOneLine(await run(['serve'], { env: { DATABASE_URL: `file:${folder}` } }), 'is a folder');
    expectOneLine(
      await run(['serve'], { env: { DATABASE_URL: `file:${join(file, 'games.db')}` } }),
      'not a folder',
    );
  });

  it.each([
    ['is not a database', () => Buffer.from('Dear diary, '.repeat(100))],
    ['is cut short', (bytes) => bytes.subarray(0, bytes.length / 2)],
    ['has pages overwritten', (bytes) => bytes.fill(0xff, 4096 * 4, 4096 * 6)],
  ])('a file that %s, and leaves it alone', async (_damage, damage) => {
    const path = scratchFile();
    openSqliteFile(path).close();
    const damaged = damage(readFileSync(path));
    writeFileSync(path, damaged);
    expectOneLine(await run(['serve'], { env: { DATABASE_URL: `file:${path}` } }), 'damaged');
    expect(readFileSync(path).equals(damaged)).toBe(true);
  });

  it("another program's database", async () => {
    const path = scratchFile();
    new Sqlite(path).exec('CREATE TABLE recipes (name)').close();
    expectOneLine(
      await run(['serve'], { env: { DATABASE_URL: `file:${path}` } }),
      'another program',
    );
  });
});
