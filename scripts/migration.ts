// Compares prisma/schema.prisma with a database built from prisma/migrations. With a name it
// writes the difference as a new migration; with --check it fails if there is one.
// Prisma's WebAssembly engine does the comparing, because its native one has to be downloaded.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as engine from '@prisma/schema-engine-wasm/schema_engine_bg';
import Database from 'better-sqlite3';
import { migrate } from '../src/store/migrate.js';

const SCHEMA_PATH = 'prisma/schema.prisma';

async function loadEngine(): Promise<void> {
  const glue = import.meta.resolve('@prisma/schema-engine-wasm/schema_engine_bg');
  const binary = readFileSync(new URL('schema_engine_bg.wasm', glue));
  const { instance } = await WebAssembly.instantiate(binary, { './schema_engine_bg.js': engine });
  engine.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
}

async function missingSql(file: string): Promise<string | null> {
  const database = new Database(file);
  migrate(database);
  database.close();

  const content = readFileSync(SCHEMA_PATH, 'utf8');
  const files = [{ path: SCHEMA_PATH, content }];
  const url = `file:${file}`;
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaBetterSqlite3({ url }));
  const differ = await engine.SchemaEngine.new(
    { datamodels: [[SCHEMA_PATH, content]] },
    () => {},
    adapter,
  );
  const { exitCode, stdout } = await differ.diff({
    from: { tag: 'schemaDatasource', files, configDir: '.' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : stdout;
}

const [argument] = process.argv.slice(2);
if (argument === undefined || !/^(--check|[a-z0-9_]+)$/.test(argument)) {
  console.error('Usage: npm run migration -- NAME_IN_LOWER_CASE | --check');
  process.exit(2);
}

await loadEngine();
const scratch = mkdtempSync(join(tmpdir(), 'parlour-migration-'));
const sql = await missingSql(join(scratch, 'migrated.db')).finally(() =>
  rmSync(scratch, { recursive: true }),
);

if (sql === null) {
  console.log('The migrations match the schema.');
} else if (argument === '--check') {
  console.error(`The schema has changes that no migration makes:\n\n${sql}`);
  process.exitCode = 1;
} else {
  const stamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
  const folder = `prisma/migrations/${stamp}_${argument}`;
  mkdirSync(folder);
  writeFileSync(`${folder}/migration.sql`, `${sql.trimEnd()}\n`);
  console.log(`Wrote ${folder}/migration.sql`);
}
