export type Value = string | number | null;

/** SQL that is fixed in the source, and the values bound to it. */
export type Statement = Readonly<{ sql: string; values: readonly Value[] }>;

/** Statements that are stored together or not at all. */
export type Write = readonly Statement[];

/** A row of a Prisma model as it is bound: times are milliseconds since 1970. */
type Row<Model> = {
  [Column in keyof Model]: Model[Column] extends Date | bigint ? number : Model[Column];
};

const quoted = (column: PropertyKey): string => `"${String(column)}"`;

const bound = (value: unknown): Value =>
  typeof value === 'boolean' ? Number(value) : (value as Value);

/** Builds INSERTs that the type checker holds to the Prisma model, with no work for each row. */
export function inserter<Model>(table: string, onConflict = ''): (row: Row<Model>) => Statement {
  let columns: (keyof Model)[] = [];
  let sql = '';
  return (row) => {
    if (sql === '') {
      columns = Object.keys(row) as (keyof Model)[];
      const names = columns.map(quoted).join(', ');
      const slots = columns.map(() => '?').join(', ');
      sql = `INSERT INTO "${table}" (${names}) VALUES (${slots}) ${onConflict}`;
    }
    return { sql, values: columns.map((column) => bound(row[column])) };
  };
}
