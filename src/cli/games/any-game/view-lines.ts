// Shows a view of any shape: a line for each field, and a grid for an array of arrays.
import { isObject } from '../../../domain/core/json.js';

const LINE_WIDTH = 80;
const MAX_CELL_WIDTH = 16;
const BOARD_NAME = /^(board|grid|cells|squares)$/;

function inline(value: unknown, isNested = false): string {
  if (Array.isArray(value)) {
    const items = value.map((item) => inline(item, true)).join(', ');
    return isNested ? `[${items}]` : items || 'none';
  }
  if (isObject(value)) {
    const fields = Object.entries(value)
      .map(([name, field]) => `${name} ${inline(field, true)}`)
      .join(', ');
    return isNested ? `(${fields})` : fields || 'none';
  }
  if (value === null) return '-';
  return typeof value === 'string' && /^.+$/.test(value) ? value : JSON.stringify(value);
}

function cellText(cell: unknown): string {
  if (cell === null || cell === false || cell === '' || cell === ' ') return '.';
  if (cell === true) return '#';
  return isObject(cell) ? Object.values(cell).map(cellText).join('/') : inline(cell, true);
}

/** Null where the value is no grid, or its cells are too long for one. Rows and columns count from 0. */
function gridLines(value: unknown): string[] | null {
  if (!Array.isArray(value) || !value.every((row) => Array.isArray(row))) return null;
  const rows = value.map((row: unknown[]) => row.map(cellText));
  const columns = Array.from(
    { length: Math.max(0, ...rows.map((row) => row.length)) },
    (_, column) => String(column),
  );
  const width = [columns, ...rows].flat().reduce((most, cell) => Math.max(most, cell.length), 0);
  if (columns.length === 0 || width > MAX_CELL_WIDTH) return null;
  const lineOf = (label: string, cells: readonly string[]): string =>
    `${label.padStart(String(rows.length - 1).length)}  ${cells.map((cell) => cell.padStart(width)).join(' ')}`;
  return [lineOf('', columns), ...rows.map((cells, row) => lineOf(String(row), cells))];
}

const partsOf = (value: unknown): [string, unknown][] =>
  isObject(value) ? Object.entries(value) : [];

const hasGrid = (value: unknown): boolean =>
  gridLines(value) !== null || partsOf(value).some(([, part]) => hasGrid(part));

/** A board that is one list of a square number of cells, as its rows. */
function asRows(name: string, value: unknown): unknown {
  if (!BOARD_NAME.test(name) || !Array.isArray(value) || value.some(Array.isArray)) return value;
  const side = Math.sqrt(value.length);
  if (!Number.isInteger(side) || side < 2) return value;
  return Array.from({ length: side }, (_, row): unknown[] =>
    value.slice(row * side, (row + 1) * side),
  );
}

function fieldLines(name: string, given: unknown): string[] {
  const value = asRows(name, given);
  const line = `${name}: ${inline(value)}`;
  const isFlat = partsOf(value).every(([, part]) => partsOf(part).length === 0);
  if (isFlat || (line.length <= LINE_WIDTH && !hasGrid(value))) return [line];
  return [`${name}:`, ...viewLines(value).map((inner) => `  ${inner}`)];
}

export function viewLines(view: unknown): string[] {
  // Boards by seat are arrays of arrays too, and each is a grid of its own.
  const grid = partsOf(view).some(([, part]) => hasGrid(part)) ? null : gridLines(view);
  return grid ?? partsOf(view).flatMap(([name, value]) => fieldLines(name, value));
}
