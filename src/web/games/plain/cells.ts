// How the fields of a move name a grid's cells.
import { valueAt, withValueAt } from '../../schema-form/fields.js';
import { isNumeric, limitsOf, type Fields, type Schema } from '../../schema-form/json-schema.js';

/** From the top left, and from 0. Without a row, it is a whole column. */
export type Cell = Readonly<{ row?: number; column: number }>;

/** One cell of a move, such as where a piece comes from. */
export type CellAddress = Readonly<{
  /** `flat` counts the cells row by row. */
  form: 'pair' | 'flat' | 'column';
  /** The move's fields that it is made of. */
  keys: readonly string[];
  /** The number of the first column or cell. */
  origin: number;
  /** For a single number: how many values the schema allows, if it says. */
  count?: number;
  read(move: Fields, width: number): Cell | undefined;
  write(move: Fields, cell: Required<Cell>, width: number): Fields;
}>;

type Properties = Readonly<Record<string, Schema>>;

const PAIRS = [
  ['row', 'column'],
  ['row', 'col'],
  ['r', 'c'],
  ['y', 'x'],
] as const;
const CELL_KEYS = ['cell', 'square', 'index', 'position', 'at', 'to', 'target'];
const COLUMN_KEYS = ['column', 'col'];

/** An author whose numbers cannot be 0 counts from 1. */
const originOf = (schema: Schema): number => (limitsOf(schema).min === 1 ? 1 : 0);

function indexOf(value: unknown, schema: Schema): number | undefined {
  const index = typeof value === 'number' ? value - originOf(schema) : -1;
  return Number.isInteger(index) && index >= 0 ? index : undefined;
}

const cellAt = (row?: number, column?: number): Cell | undefined =>
  row === undefined || column === undefined ? undefined : { row, column };

/** Two fields of `properties`, which are those of the move's object at `within`. */
function pairIn(
  properties: Properties,
  prefix = '',
  within: string[] = [],
): CellAddress | undefined {
  const find = (name: string): string =>
    Object.keys(properties).find((key) => key.toLowerCase() === prefix + name) ?? '';
  for (const [rowName, columnName] of PAIRS) {
    const [rowKey, columnKey] = [find(rowName), find(columnName)];
    const [rows, columns] = [properties[rowKey], properties[columnKey]];
    if (!isNumeric(rows) || !isNumeric(columns)) continue;
    const [rowPath, columnPath] = [within.concat(rowKey), within.concat(columnKey)];
    return {
      form: 'pair',
      keys: within.length > 0 ? within : [rowKey, columnKey],
      origin: originOf(columns),
      read: (move) =>
        cellAt(indexOf(valueAt(move, rowPath), rows), indexOf(valueAt(move, columnPath), columns)),
      write: (move, { row, column }) =>
        withValueAt(
          withValueAt(move, rowPath, row + originOf(rows)),
          columnPath,
          column + originOf(columns),
        ) as Fields,
    };
  }
  return undefined;
}

/** `[row, column]`. */
function tupleAt(key: string, { prefixItems = [] }: Schema): CellAddress | undefined {
  const [rows, columns] = prefixItems;
  if (prefixItems.length !== 2 || !isNumeric(rows) || !isNumeric(columns)) return undefined;
  return {
    form: 'pair',
    keys: [key],
    origin: originOf(columns),
    read({ [key]: pair }) {
      if (!Array.isArray(pair)) return undefined;
      return cellAt(indexOf(pair[0], rows), indexOf(pair[1], columns));
    },
    write: (move, { row, column }) => ({
      ...move,
      [key]: [row + originOf(rows), column + originOf(columns)],
    }),
  };
}

function numberAt(key: string, schema: Schema, form: 'flat' | 'column'): CellAddress {
  const { max } = limitsOf(schema);
  return {
    form,
    keys: [key],
    origin: originOf(schema),
    count: max === undefined ? undefined : max - originOf(schema) + 1,
    read(move, width) {
      const index = indexOf(move[key], schema);
      if (index === undefined) return undefined;
      return form === 'flat' ? cellAt(Math.floor(index / width), index % width) : { column: index };
    },
    write: (move, { row, column }, width) => ({
      ...move,
      [key]: (form === 'flat' ? row * width : 0) + column + originOf(schema),
    }),
  };
}

function addressAt(properties: Properties, key: string): CellAddress | undefined {
  const schema = properties[key];
  if (schema === undefined) return undefined;
  if (isNumeric(schema))
    return numberAt(key, schema, COLUMN_KEYS.includes(key) ? 'column' : 'flat');
  return pairIn(schema.properties ?? {}, '', [key]) ?? tupleAt(key, schema);
}

/** The cells that a move of this schema names, in the order in which they are pressed. */
export function addressesOf({ properties = {} }: Schema): CellAddress[] {
  const [from, to] = ['from', 'to'].map(
    (end) => addressAt(properties, end) ?? pairIn(properties, end),
  );
  if (from && to) return [from, to];
  const named = [...CELL_KEYS, ...COLUMN_KEYS].map((key) => addressAt(properties, key));
  const only = [pairIn(properties), ...named].find((address) => address !== undefined);
  return only ? [only] : [];
}

/** a to z, then aa, ab and so on. */
export const columnName = (column: number): string =>
  (column < 26 ? '' : columnName(Math.floor(column / 26) - 1)) +
  String.fromCodePoint(97 + (column % 26));

export const cellName = ({ row, column }: Cell): string =>
  row === undefined ? `column ${columnName(column)}` : `${columnName(column)}${row + 1}`;

/** Whether a press on `pressed` is one on `cell`. */
export const covers = (cell: Cell | undefined, pressed: Cell): boolean =>
  cell?.column === pressed.column && (cell.row === undefined || cell.row === pressed.row);
