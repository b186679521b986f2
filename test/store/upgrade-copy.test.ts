import { chmodSync, copyFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, it } from 'vitest';
import { openSqliteFile } from '../../src/store/sqlite/file.js';
import { expectOneLine, run, serve } from '../support/process.js';
import { scratchFile } from '../support/scratch.js';

const FOLDER = 'test/fixtures/released';

function sample(name = 'ten-games.db') {
  const file = scratchFile();
  copyFileSync(join(FOLDER, name), file);
  return file;
}

function using(file, use) {
  const database = new Sqlite(file);
  try {
    return use(database);
  } finally {
    database.close();
  }
}

/** Every table's definition and rows. */
const contentOf = (file) =>
  using(file, (database) =>
    database
      .prepare(`SELECT name, sql FROM sqlite_schema WHERE type = 'table' ORDER BY name`)
      .all()
      .map(({ name, sql }) => [sql, database.prepare(`SELECT * FROM "${name}"`).all()]),
  );

const copiesOf = (file) =>
  readdirSync(dirname(file))
    .filter((name) => name.includes('before-upgrade'))
    .sort()
    .map((name) => join(dirname(file), name));

// The newest sample needs no upgrade until there is a later migration, so it is not among them.
const OUTDATED = ['dice-games.db', 'own-games.db', 'play-apart.db', 'ten-games.db'];

it.each(OUTDATED)('keeps %s as it was, once, for its owner alone', (name) => {
  const file = sample(name);
  chmodSync(file, 0o600);
  writeFileSync(`${file}.before-upgrade.partial`, 'what a killed start left');
  openSqliteFile(file).close();
  openSqliteFile(file).close();

  const [copy, ...others] = copiesOf(file);
  expect(others).toEqual([]);
  expect(basename(copy)).toMatch(/^parlour\.db\.before-upgrade\.[\d-]{10}T[\d.-]{12}Z\.db$/);
  expect(statSync(copy).mode & 0o777).toBe(0o600);
  expect(contentOf(copy)).toEqual(contentOf(sample(name)));
  expect(contentOf(file)).not.toEqual(contentOf(copy));
});

it('copies no new file', () => {
  const file = scratchFile();
  openSqliteFile(file).close();
  expect(copiesOf(file)).toEqual([]);
});

it('makes one copy however often an upgrade fails, and another after more play', () => {
  const file = sample();
  // A late migration makes this table, so some before it have worked when it fails.
  using(file, (database) => database.exec('CREATE TABLE Tournament (id)'));
  const before = contentOf(file);
  for (let start = 0; start < 3; start += 1)
    expect(() => openSqliteFile(file)).toThrow('already exists');
  expect([file, ...copiesOf(file)].map(contentOf)).toEqual([before, before]);

  // An open connection keeps its commit in the log, as a killed server does.
  const later = using(file, (database) => {
    database.exec(`DROP TABLE Tournament; UPDATE Seat SET name = 'Later'`);
    const content = contentOf(file);
    openSqliteFile(file).close();
    return content;
  });
  expect(copiesOf(file).map(contentOf)).toEqual([before, later]);
});

// A limit on the size of the process's files fails writes as a full disk does.
it.skipIf(process.platform !== 'linux')(
  'stops in one line without room for the copy, and with room logs it',
  async () => {
    const file = sample();
    const env = { DATABASE_URL: `file:${file}` };
    const main = [process.execPath, join(process.cwd(), 'dist/cli/main.js'), 'serve'];
    expectOneLine(
      await run(main, { program: 'prlimit', script: '--fsize=100000', env }),
      /not upgraded without a copy to go back to, which needs 1 MB of room/,
    );
    expect(copiesOf(file)).toEqual([]);
    expect(contentOf(file)).toEqual(contentOf(sample()));

    const [, logged] = await (await serve({ env })).printed(/"copy":"([^"]+)"/);
    expect(copiesOf(file)).toEqual([logged]);
  },
);
