import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WriteConflictError } from '../../src/store/core/errors.js';
import { releasedMigrations } from '../../src/store/core/migrations.js';
import { migrate } from '../../src/store/sqlite/migrate.js';
import { openSqliteFile } from '../../src/store/sqlite/file.js';
import { SqliteWriter } from '../../src/store/sqlite/writer.js';
import { openApi } from '../support/api.js';
import { GAME_B } from '../support/reference-games.js';
import { scratchFile } from '../support/scratch.js';

function closedLater(resource) {
  onTestFinished(() => resource.close());
  return resource;
}

describe('the file', () => {
  it('syncs every commit, also when it is reopened', () => {
    const path = scratchFile();
    openSqliteFile(path).close();
    const { database } = closedLater(openSqliteFile(path));
    expect(database.pragma('journal_mode', { simple: true })).toBe('wal');
    expect(database.pragma('synchronous', { simple: true })).toBe(2);
    expect(database.pragma('foreign_keys', { simple: true })).toBe(1);
  });

  it('is readable by its owner alone', async () => {
    const { file } = await openApi();
    expect([file, `${file}-wal`].map((path) => statSync(path).mode & 0o777)).toEqual([
      0o600, 0o600,
    ]);
  });

  it("has each round's dice for plain SQL, by the time of the answer", async () => {
    const api = await openApi();
    await api.playManual(GAME_B.slice(0, 2));
    const rows = closedLater(new Sqlite(api.file, { readonly: true }))
      .prepare(
        'SELECT round, name, die1, die2, score FROM Roll JOIN Seat USING (gameId, seat) ORDER BY round, seat',
      )
      .raw()
      .all();
    expect(rows).toEqual([
      [1, 'John', 6, 1, 7],
      [1, 'Tom', 1, 3, 4],
      [2, 'John', 3, 3, 13],
      [2, 'Tom', 6, 6, 16],
    ]);
  });
});

describe('the writer', () => {
  const insert = (name) => ({
    sql: 'INSERT INTO Secret (name, value) VALUES (?, ?)',
    values: [name, ''],
  });

  function openWriter() {
    const { path, database } = closedLater(openSqliteFile(scratchFile()));
    const batchSizes = [];
    const writer = closedLater(new SqliteWriter(path, ({ writes }) => batchSizes.push(writes)));
    const names = () => database.prepare('SELECT name FROM Secret ORDER BY name').pluck().all();
    return { path, writer, batchSizes, names };
  }

  it('syncs every commit, and checks foreign keys', async () => {
    const { writer, names } = openWriter();
    const sql = `INSERT INTO Secret SELECT synchronous || ',' || foreign_keys, ''
                 FROM pragma_synchronous, pragma_foreign_keys`;
    await writer.write([{ sql, values: [] }]);
    expect(names()).toEqual(['2,1']);
  });

  it("keeps the log near SQLite's 1,000 pages, however much is written", async () => {
    const { path, writer, names } = openWriter();
    const sql = 'INSERT INTO Secret (name, value) VALUES (?, hex(zeroblob(250000)))';
    for (let count = 0; count < 40; count += 1) await writer.write([{ sql, values: [count] }]);
    expect(names()).toHaveLength(40);
    expect(statSync(`${path}-wal`).size).toBeLessThan(1_250 * 4_096);
  });

  it('finishes its writes before it closes, and takes no more', async () => {
    const { writer, names } = openWriter();
    await Promise.all([writer.write([insert('a')]), writer.close()]);
    await expect(writer.write([insert('b')])).rejects.toThrow('closed');
    expect(names()).toEqual(['a']);
  });

  it('gives writes that arrive together one commit', async () => {
    const { writer, batchSizes, names } = openWriter();
    await Promise.all(['a', 'b', 'c'].map((name) => writer.write([insert(name)])));
    expect(batchSizes).toEqual([3]);
    expect(names()).toEqual(['a', 'b', 'c']);
  });

  it('leaves out all of a bad write, and none of its neighbours', async () => {
    const { writer, names } = openWriter();
    const results = await Promise.allSettled([
      writer.write([insert('a')]),
      writer.write([insert('b'), insert('a')]),
      writer.write([insert('c')]),
    ]);
    expect(results.map(({ reason }) => reason)).toEqual([
      undefined,
      expect.any(WriteConflictError),
      undefined,
    ]);
    expect(names()).toEqual(['a', 'c']);
  });
});

describe('migrations', () => {
  const family = {
    name: '1_family',
    sql: `CREATE TABLE parent (id INTEGER PRIMARY KEY);
          CREATE TABLE child (parent REFERENCES parent (id) ON DELETE CASCADE);
          INSERT INTO parent VALUES (1); INSERT INTO child VALUES (1);`,
  };

  const emptyDatabase = () => closedLater(new Sqlite(scratchFile()));

  it('are recorded once, as Prisma records them', () => {
    const database = emptyDatabase();
    migrate(database);
    migrate(database);
    expect(
      database
        .prepare('SELECT migration_name, checksum FROM _prisma_migrations ORDER BY 1')
        .raw()
        .all(),
    ).toEqual(
      releasedMigrations('sqlite').map(({ name, sql }) => [
        name,
        createHash('sha256').update(sql).digest('hex'),
      ]),
    );
  });

  it('keep the children of a table that they rebuild', () => {
    const database = emptyDatabase();
    const sql = `PRAGMA foreign_keys=OFF;
      CREATE TABLE new_parent (id INTEGER PRIMARY KEY, note TEXT);
      INSERT INTO new_parent (id) SELECT id FROM parent;
      DROP TABLE parent; ALTER TABLE new_parent RENAME TO parent;`;
    migrate(database, [family, { name: '2_rebuild', sql }]);
    expect(database.prepare('SELECT * FROM child').all()).toEqual([{ parent: 1 }]);
  });

  it('are all undone where one would orphan rows', () => {
    const database = emptyDatabase();
    migrate(database, [family]);
    const good = { name: '2_good', sql: 'INSERT INTO parent VALUES (2)' };
    const bad = { name: '3_bad', sql: 'DELETE FROM parent' };
    expect(() => migrate(database, [family, good, bad])).toThrow('3_bad');
    expect(database.prepare('SELECT * FROM parent').all()).toEqual([{ id: 1 }]);
  });

  it('refuse a database from a later release', () => {
    const database = emptyDatabase();
    migrate(database, [...releasedMigrations('sqlite'), family]);
    expect(() => migrate(database)).toThrow('1_family');
  });
});

it("reads no entry's state for a history or an export", async () => {
  const api = await openApi();
  const { id } = await api.playOut();
  const paths = ['history', 'export', 'export?format=csv'];
  const readAll = () => Promise.all(paths.map((path) => api.read(`/v1/games/${id}/${path}`)));
  const before = await readAll();

  const database = new Sqlite(api.file);
  database.exec('ALTER TABLE Entry DROP COLUMN state');
  database.close();
  expect(await readAll()).toEqual(before);
});
