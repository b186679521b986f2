export type Value = string | number | null;

/** What an insert does to a row that has its key: it adds to some columns and replaces others. */
export type Merge<Column = string> = Readonly<{
  key: readonly Column[];
  add?: readonly Column[];
  replace?: readonly Column[];
  /** Fails the write if the stored row has `ifSet`, by putting NULL into `column`, which takes none. */
  fail?: Readonly<{ ifSet: Column; column: Column }>;
}>;

/** What a statement does to one row. `columns` names its values. An update's key is its last. */
export type Shape = Readonly<{
  action: 'insert' | 'update' | 'delete';
  table: string;
  columns: readonly string[];
  merge?: Merge;
  /**
   * For an insert: the table whose `count`, in the row with this row's last column as its key, is
   * this row's `number`. The same write must have added one to that count.
   */
  numberedBy?: string;
}>;

/** SQL that is fixed in the source, and the values bound to it. */
export type Statement = Readonly<{ sql: string; values: readonly Value[]; shape?: Shape }>;

/**
 * Statements that are stored together or not at all. PostgreSQL runs those that have a shape
 * table by table, and then the others in their order.
 */
export type Write = readonly Statement[];

type Bound<Field> = Field extends Date | bigint ? number : Field;

/** A row of a Prisma model as it is bound: times are milliseconds since 1970. */
type Row<Model> = { [Column in keyof Model]: Bound<Model[Column]> };

type Name<Model> = keyof Model & string;

/** Stands for `?` where the value is a time. */
export const TIME = '?/*time*/';

export const statement = (sql: string, ...values: Value[]): Statement => ({ sql, values });

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

export const listed = (names: readonly string[]): string => names.map(quoted).join(', ');

export function onConflict({ table, merge }: Shape): string {
  if (merge === undefined) return '';
  const { key, add = [], replace = [], fail } = merge;
  const stored = (column: string): string => `${quoted(table)}.${quoted(column)}`;
  const given = (column: string): string => `excluded.${quoted(column)}`;
  const changes = [
    ...add.map((column) => `${quoted(column)} = ${stored(column)} + ${given(column)}`),
    ...replace.map((column) => `${quoted(column)} = ${given(column)}`),
  ];
  const differences = replace.map(
    (column) => `${stored(column)} IS DISTINCT FROM ${given(column)}`,
  );
  if (fail !== undefined) {
    const isSet = `${stored(fail.ifSet)} IS NOT NULL`;
    changes.push(
      `${quoted(fail.column)} = CASE WHEN ${isSet} THEN NULL ELSE ${stored(fail.column)} END`,
    );
    differences.push(isSet);
  }
  if (changes.length === 0) return `ON CONFLICT (${listed(key)}) DO NOTHING`;
  const where = add.length === 0 ? `WHERE ${differences.join(' OR ')}` : '';
  return `ON CONFLICT (${listed(key)}) DO UPDATE SET ${changes.join(', ')} ${where}`;
}

function sqlOf(shape: Shape): string {
  const { action, table, columns } = shape;
  const slots = columns.map((column) => `${quoted(column)} = ?`);
  if (action === 'delete') return `DELETE FROM ${quoted(table)} WHERE ${slots.join(' AND ')}`;
  if (action === 'update')
    return `UPDATE ${quoted(table)} SET ${slots.slice(0, -1).join(', ')} WHERE ${slots.at(-1)}`;
  if (shape.numberedBy !== undefined) {
    const key = quoted(columns.at(-1) ?? '');
    const selected = [...columns.slice(0, -1).map(() => '?'), key, '"count"'].join(', ');
    return `INSERT INTO ${quoted(table)} (${listed([...columns, 'number'])})
      SELECT ${selected} FROM ${quoted(shape.numberedBy)} WHERE ${key} = ?`;
  }
  const values = columns.map(() => '?').join(', ');
  return `INSERT INTO ${quoted(table)} (${listed(columns)}) VALUES (${values}) ${onConflict(shape)}`;
}

const bound = (value: unknown): Value =>
  typeof value === 'boolean' ? Number(value) : (value as Value);

function builder(shape: Shape): (row: Readonly<Record<string, unknown>>) => Statement {
  const sql = sqlOf(shape);
  return (row) => ({ sql, shape, values: shape.columns.map((column) => bound(row[column])) });
}

// These build statements that the type checker holds to the Prisma model.

export function inserter<Model>(
  table: string,
  merge?: Merge<Name<Model>>,
): (row: Row<Model>) => Statement {
  let build: ((row: Row<Model>) => Statement) | undefined;
  return (row) =>
    (build ??= builder({ action: 'insert', table, columns: Object.keys(row), merge }))(row);
}

const withKeyLast = (row: object, key: string): string[] => [
  ...Object.keys(row).filter((column) => column !== key),
  key,
];

/** Numbers the rows of one `key` from 1, in the order of their commits, by a count in `countTable`. */
export function numberedInserter<Model>(
  table: string,
  countTable: string,
  key: Name<Model>,
): (row: Row<Omit<Model, 'number'>>) => Write {
  const addCount = inserter<Record<string, unknown>>(countTable, { key: [key], add: ['count'] });
  let build: ((row: Readonly<Record<string, unknown>>) => Statement) | undefined;
  return (row: Readonly<Record<string, unknown>>) => {
    build ??= builder({
      action: 'insert',
      table,
      columns: withKeyLast(row, key),
      numberedBy: countTable,
    });
    return [addCount({ [key]: row[key], count: 1 }), build(row)];
  };
}

/** Sets the row's other columns where its `key` is found. */
export function updater<Model>(table: string, key: Name<Model>): (row: Row<Model>) => Statement {
  let build: ((row: Row<Model>) => Statement) | undefined;
  return (row) =>
    (build ??= builder({ action: 'update', table, columns: withKeyLast(row, key) }))(row);
}

export function deleter<Key>(table: string): (key: Row<Key>) => Statement {
  let build: ((key: Row<Key>) => Statement) | undefined;
  return (key) => (build ??= builder({ action: 'delete', table, columns: Object.keys(key) }))(key);
}
