import { hash, randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { releasedMigrations } from '../../src/store/core/migrations.js';
import { openSqliteFile } from '../../src/store/sqlite/file.js';
import { bodyOf, openApi } from '../support/api.js';
import { databaseUrlOf, POSTGRES_URL, query } from '../support/database.js';
import { createLongGame, roll } from '../support/over-http.js';
import { freePort, POSTGRES_PASSWORD } from '../support/postgres-cluster.js';
import { expectOneLine, listen, run } from '../support/process.js';
import { scratchFile } from '../support/scratch.js';
import { emptyDatabase, startNode, times } from './nodes.js';

const changed = (url, parts) => Object.assign(new URL(url), parts).href;

async function newDatabase(options = '') {
  const name = `test_${randomUUID().slice(0, 8)}`;
  await query(POSTGRES_URL, `CREATE DATABASE ${name} ${options}`);
  return changed(POSTGRES_URL, { pathname: name });
}

it("migrates once for nodes that start together, which then take each other's tokens", async () => {
  const url = await newDatabase();
  const nodes = await times(3, () => startNode(url));
  expect(
    await query(url, 'SELECT migration_name AS name, checksum FROM _prisma_migrations ORDER BY 1'),
  ).toEqual(
    releasedMigrations('postgresql').map(({ name, sql }) => ({
      name,
      checksum: hash('sha256', sql),
    })),
  );
  const game = await createLongGame(nodes[0]);
  for (const node of nodes) bodyOf(await roll(node, game));
});

it("has SQLite's columns and indexes", async () => {
  const { file } = await openApi();
  const sqlite = openSqliteFile(scratchFile());
  const inSqlite = sqlite.database
    .prepare(
      `SELECT t.name || '.' || c.name || iif(c."notnull", '', '?')
       FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'
       UNION SELECT name FROM sqlite_schema WHERE type = 'index'`,
    )
    .pluck()
    .all();
  sqlite.close();
  const inPostgres = await query(
    databaseUrlOf(file),
    `SELECT table_name || '.' || column_name || CASE is_nullable WHEN 'NO' THEN '' ELSE '?' END AS name
     FROM information_schema.columns WHERE table_schema = current_schema()
     UNION SELECT indexname FROM pg_indexes WHERE schemaname = current_schema()`,
  );
  const ours = (names) =>
    names.filter((name) => !/^(sqlite_|_prisma|RateWindow)|_pkey$/.test(name)).sort();
  expect(ours(inPostgres.map(({ name }) => name))).toEqual(ours(inSqlite));
  expect(inSqlite).toContain('Entry.move?');
});

it('syncs every commit, also where the database is set not to', async () => {
  const url = await newDatabase();
  await query(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET synchronous_commit = off`);
  const api = await openApi({ databaseUrl: url });
  await query(
    url,
    `ALTER TABLE "Game" ADD "synced" TEXT DEFAULT current_setting('synchronous_commit')`,
  );
  await api.create();
  expect(await query(url, 'SELECT "synced" FROM "Game"')).toEqual([{ synced: 'on' }]);
});

it('stores times in UTC, for plain SQL', async () => {
  const api = await openApi({ now: () => Date.parse('2026-03-01T12:00:00.123Z') });
  await api.create();
  expect(await query(databaseUrlOf(api.file), 'SELECT "createdAt"::text FROM "Game"')).toEqual([
    { createdAt: '2026-03-01 12:00:00.123' },
  ]);
});

describe('stops with one plain line, and no password, for', () => {
  async function expectRefused(url, cause) {
    const result = await run(['serve'], { env: { DATABASE_URL: url } });
    expectOneLine(result, cause);
    expect(result.stderr).not.toContain('sesame');
  }

  it('a port where nothing listens', async () => {
    const port = await freePort();
    await expectRefused(
      changed(POSTGRES_URL, { port }),
      `postgres on 127.0.0.1:${port}: nothing is listening there`,
    );
  });

  it('a server that does not answer', async () => {
    await expectRefused(changed(POSTGRES_URL, { port: (await listen()).port }), 'does not answer');
  });

  it('a wrong password, and none', async () => {
    await expectRefused(changed(POSTGRES_URL, { password: 'shut-sesame' }), 'password is wrong');
    await expectRefused(changed(POSTGRES_URL, { password: '' }), 'wants a password');
  });

  it.each(['/', '#', '?'])('a password with a bare %s', async (character) => {
    await expectRefused(
      POSTGRES_URL.replace(POSTGRES_PASSWORD, `12${character}sesame`),
      '%2F %3F %23',
    );
  });

  it('a database that does not exist', async () => {
    await expectRefused(
      changed(POSTGRES_URL, { pathname: 'missing' }),
      'missing on .* does not exist',
    );
  });

  it('a database that cannot hold every script', async () => {
    await expectRefused(await newDatabase(`TEMPLATE template0 ENCODING 'LATIN1'`), 'LATIN1');
  });

  it("another program's database", async () => {
    const url = await newDatabase();
    await query(url, 'CREATE TABLE invoices (id INTEGER)');
    await expectRefused(url, 'another program');
  });

  it('a database from a later release', async () => {
    const url = emptyDatabase();
    await (await openApi({ databaseUrl: url })).stop();
    await query(
      url,
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('', '', '3000_later', now())`,
    );
    await expectRefused(url, '3000_later');
  });
});

it('leaves backups to pg_dump', async () => {
  expectOneLine(
    await run(['backup', 'copy.db'], { env: { DATABASE_URL: POSTGRES_URL } }),
    'pg_dump',
  );
});
