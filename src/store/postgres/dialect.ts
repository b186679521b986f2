// The store's statements as PostgreSQL takes them.
import { listed, onConflict, quoted, TIME, type Shape } from '../core/statement.js';
import { TIMESTAMP, type ColumnTypes } from './tables.js';

/** Times are bound as milliseconds since 1970, and stored in UTC. */
export const timeFrom = (ms: string): string =>
  `(timestamp 'epoch' + ${ms}::float8 * interval '1 millisecond')`;

export const millisecondsOf = (time: string): string =>
  `(extract(epoch FROM ${time}) * 1000)::float8`;

/** A column, read as the value that was bound to it. */
export function asBound(column: string, type: string): string {
  if (type === TIMESTAMP) return millisecondsOf(column);
  if (type === 'bigint') return `${column}::float8`;
  return type === 'boolean' ? `${column}::integer` : column;
}

export function withNumberedValues(sql: string): string {
  let count = 0;
  const numbered = (text: string): string => text.replaceAll('?', () => `$${(count += 1)}`);
  return numbered(sql.replaceAll(TIME, timeFrom('?')));
}

/** One statement for any number of rows of a shape. `$1` is their values, as a JSON list of lists. */
export function forManyRows(shape: Shape, typeOf: ColumnTypes): string {
  const { action, columns } = shape;
  const table = quoted(shape.table);
  const rows = 'jsonb_array_elements($1::jsonb) AS given';
  const values = columns.map((column, index) => {
    const type = typeOf(shape.table, column);
    const text = `(given ->> ${index})`;
    return type === TIMESTAMP ? timeFrom(text) : `${text}::${type}`;
  });
  if (shape.numberedBy !== undefined) {
    // The count has all of this transaction's rows in it already, so each is numbered back from it.
    const key = `counted.${quoted(columns.at(-1) ?? '')}`;
    const number = `counted."count" + 1 - row_number() OVER (PARTITION BY ${key} ORDER BY place DESC)`;
    return `INSERT INTO ${table} (${listed([...columns, 'number'])})
      SELECT ${values.join(', ')}, ${number}
      FROM jsonb_array_elements($1::jsonb) WITH ORDINALITY AS sent (given, place)
      JOIN ${quoted(shape.numberedBy)} AS counted ON ${key} = ${values.at(-1)}`;
  }
  if (action === 'insert') {
    const select = `SELECT ${values.join(', ')} FROM ${rows}`;
    return `INSERT INTO ${table} (${listed(columns)}) ${select} ${onConflict(shape)}`;
  }
  const pairs = columns.map((column, index) => `${quoted(column)} = ${values[index]}`);
  // With the table's name, because the given rows have a column called "value" too.
  const conditions = pairs.map((pair) => `${table}.${pair}`);
  return action === 'delete'
    ? `DELETE FROM ${table} USING ${rows} WHERE ${conditions.join(' AND ')}`
    : `UPDATE ${table} SET ${pairs.slice(0, -1).join(', ')} FROM ${rows} WHERE ${conditions.at(-1)}`;
}
