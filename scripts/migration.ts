// Compares prisma/schema.prisma with the migrations of both databases. With a name it writes the
// differences as new migrations; with --check it fails if there is one.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { derivedSchema, sqlFromDerived } from './migration/postgresql.js';
import { missingInSqlite } from './migration/sqlite.js';

const DERIVED_PATH = 'prisma/postgresql/schema.prisma';

const [argument] = process.argv.slice(2);
if (argument === undefined || !/^(--check|[a-z0-9_]+)$/.test(argument)) {
  console.error('Usage: npm run migration -- NAME_IN_LOWER_CASE | --check');
  process.exit(2);
}

const schema = readFileSync('prisma/schema.prisma', 'utf8');
const derived = derivedSchema(schema);
const missing = Object.entries({
  'prisma/migrations': await missingInSqlite(schema),
  'prisma/postgresql/migrations': await sqlFromDerived(readFileSync(DERIVED_PATH, 'utf8'), derived),
}).filter(([, sql]) => sql !== null);

if (missing.length === 0) console.log('The migrations match the schema.');

const stamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
for (const [parent, sql] of missing) {
  if (argument === '--check') {
    console.error(`The schema has changes that nothing in ${parent} makes:\n\n${sql}`);
    process.exitCode = 1;
    continue;
  }
  const folder = `${parent}/${stamp}_${argument}`;
  mkdirSync(folder);
  writeFileSync(`${folder}/migration.sql`, `${sql.trimEnd()}\n`);
  console.log(`Wrote ${folder}/migration.sql`);
}
if (argument !== '--check') writeFileSync(DERIVED_PATH, derived);
