import type { Database } from 'better-sqlite3';
import { listed, quoted, type Value } from '../core/statement.js';

export type Rows = readonly (readonly Value[])[];

export type TableDump = Readonly<{
  name: string;
  columns: readonly string[];
  key: readonly string[];
  count: number;
  /** All rows in the order of their keys, so many at a time. */
  chunks(size: number): Generator<Rows>;
}>;

export function dumpOf(database: Database, name: string): TableDump {
  const namesOf = (sql: string): string[] =>
    database.prepare<[string], string>(sql).pluck().all(name);
  const columns = namesOf('SELECT name FROM pragma_table_info(?)');
  const key = namesOf('SELECT name FROM pragma_table_info(?) WHERE pk > 0 ORDER BY pk');
  const all = database.prepare<[], Value[]>(
    `SELECT ${listed(columns)} FROM ${quoted(name)} ORDER BY ${listed(key)}`,
  );
  return {
    name,
    columns,
    key,
    count: Number(
      database
        .prepare(`SELECT count(*) FROM ${quoted(name)}`)
        .pluck()
        .get(),
    ),
    *chunks(size) {
      let rows: Value[][] = [];
      for (const row of all.raw().iterate()) {
        if (rows.push(row) < size) continue;
        yield rows;
        rows = [];
      }
      if (rows.length > 0) yield rows;
    },
  };
}
