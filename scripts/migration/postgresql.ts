import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { filesOf, sqlBetween } from './engine.js';

const HEADER = '// Derived from ../schema.prisma by `npm run migration`. Do not edit.\n\n';

const FOR_SEVERAL_NODES = `
/// What a rate limit has counted. A lone server keeps this in memory.
model RateWindow {
  /// A hash of the limit and of who is counted.
  id     String   @id
  count  Int
  endsAt DateTime

  @@index([endsAt])
}
`;

export const derivedSchema = (schema: string): string =>
  HEADER +
  schema
    .replace('provider = "sqlite"', 'provider = "postgresql"')
    .replace('"../src/store/generated"', '"../../src/store/generated/postgresql"') +
  FOR_SEVERAL_NODES;

/** Text is compared byte by byte, as in SQLite, so that lists and cursors keep one order. */
const withByteOrder = (sql: string): string => sql.replaceAll(/(?<= )TEXT\b/g, 'TEXT COLLATE "C"');

export async function sqlFromDerived(before: string, after: string): Promise<string | null> {
  const from = { tag: 'schemaDatamodel', files: filesOf(before) };
  // The engine starts only with a database, but takes the dialect from the schemas.
  const sql = await sqlBetween(new PrismaBetterSqlite3({ url: ':memory:' }), from, after);
  return sql && withByteOrder(sql);
}
