// Turns many writes into few queries: one for all the rows of each shape.
import type pg from 'pg';
import type { Shape, Statement, Value, Write } from '../core/statement.js';
import { forManyRows, withNumberedValues } from './dialect.js';
import { lockId } from './locks.js';
import { channelOf, isNews, payloadsOf } from './news.js';
import { TABLES, type ColumnTypes } from './tables.js';

type Row = readonly Value[];

const ACTIONS: readonly Shape['action'][] = ['insert', 'update', 'delete'];

const byText = (one: string, other: string): number => (one < other ? -1 : Number(one > other));

// Every node locks rows in the same order, or two commits could each wait for the other.
const inWritingOrder = (one: Shape, other: Shape): number =>
  TABLES.indexOf(one.table) - TABLES.indexOf(other.table) ||
  ACTIONS.indexOf(one.action) - ACTIONS.indexOf(other.action) ||
  other.columns.length - one.columns.length;

/** In the order of their keys. A statement may merge into a row only once, so twins become one. */
function arranged({ action, columns, merge }: Shape, rows: Row[]): Row[] {
  if (action === 'update')
    return rows.sort((one, other) => byText(String(one.at(-1)), String(other.at(-1))));
  if (merge === undefined) return rows;

  const places = (names: readonly string[] = []): number[] =>
    names.map((name) => columns.indexOf(name));
  const [key, add, replace] = [places(merge.key), places(merge.add), places(merge.replace)];
  const merged = new Map<string, Value[]>();
  for (const row of rows) {
    const id = JSON.stringify(key.map((place) => row[place]));
    const first = merged.get(id);
    if (first === undefined) {
      merged.set(id, [...row]);
      continue;
    }
    for (const place of add) first[place] = Number(first[place]) + Number(row[place]);
    for (const place of replace) first[place] = row[place] ?? null;
  }
  return [...merged].sort(([one], [other]) => byText(one, other)).map(([, row]) => row);
}

export class Batcher {
  readonly #schema: string;
  readonly #typeOf: ColumnTypes;
  readonly #prepared = new Map<Shape | string, Readonly<{ name: string; text: string }>>();

  constructor(schema: string, typeOf: ColumnTypes) {
    this.#schema = schema;
    this.#typeOf = typeOf;
  }

  /** The queries of one transaction. Its news goes out under the tag `sender`. */
  transaction(writes: readonly Write[], sender = ''): pg.QueryConfig[] {
    const shaped = new Map<Shape, Row[]>();
    const free: Statement[] = [];
    const news: Statement[] = [];
    for (const statement of writes.flat()) {
      const { shape, values } = statement;
      if (shape === undefined) (isNews(statement) ? news : free).push(statement);
      else if (shaped.get(shape)?.push(values) === undefined) shaped.set(shape, [values]);
    }
    // Free SQL decides by what it reads, as "unless the password has changed" does. Nodes take
    // turns with it, so that it never misses what another has not committed yet.
    const turn = free.length === 0 ? [] : [lockId(this.#schema, 'free SQL')];
    return [
      { text: 'BEGIN' },
      ...turn.map((id) => this.#query('SELECT pg_advisory_xact_lock(?)', [id])),
      ...[...shaped]
        .sort(([one], [other]) => inWritingOrder(one, other))
        .map(([shape, rows]) => this.#query(shape, [JSON.stringify(arranged(shape, rows))])),
      ...free.map(({ sql, values }) => this.#query(sql, values)),
      ...payloadsOf(sender, news).map((payload) =>
        this.#query('SELECT pg_notify(?, ?)', [channelOf(this.#schema), payload]),
      ),
      { text: 'COMMIT' },
    ];
  }

  #query(source: Shape | string, values: Row): pg.QueryConfig {
    let prepared = this.#prepared.get(source);
    if (prepared === undefined) {
      const text =
        typeof source === 'string' ? withNumberedValues(source) : forManyRows(source, this.#typeOf);
      this.#prepared.set(source, (prepared = { name: `parlour ${this.#prepared.size}`, text }));
    }
    return { ...prepared, values: [...values] };
  }
}
