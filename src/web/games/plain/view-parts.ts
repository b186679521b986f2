// Takes any game's view apart into grids and lines of facts. Its keys are the only clue to its meaning.
import type { Game } from '../../../client/index.js';
import { labelOf } from '../../label-of.js';
import { isRecord, type Fields } from '../../schema-form/json-schema.js';
import { valueText } from '../../value-text.js';
import { namesOf } from '../board.js';
import { cellName } from './cells.js';

export type Grid = Readonly<{
  /** Its path in the view. */
  id: string;
  label: string;
  /** They may differ in length. */
  rows: readonly (readonly unknown[])[];
  width: number;
  /** Whose it is, if it is in a list by seat. */
  seat?: number;
}>;

export type Fact = Readonly<{
  id: string;
  label: string;
  items: readonly Readonly<{ name?: string; text: string }>[];
}>;

type Part = Grid | Fact;

type Place = Readonly<{ id: string; key: string; label: string; seat?: number }>;

export const BOARD_KEY = /(board|grid|cells|squares)$/i;
const SEAT_KEY = /^(seat|turn|player|winner|loser|dealer|leader|owner|toMove|currentPlayer)$/;
// A list's length is no proof: a hand of two dice at a table of two is not by seat.
const BY_SEAT_KEY =
  /^has(?!h)|(seats?|players|hands|racks|scores|points|counts|totals|chips|coins|lives|wins|bets|bids|tricks)$/i;

export const isGrid = (part: Part): part is Grid => 'rows' in part;

const isSimple = (value: unknown): boolean => typeof value !== 'object' || value === null;
const isIndex = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;
const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);
const isRow = (value: unknown): value is readonly unknown[] => isList(value) && !value.some(isList);

const isFlat = (value: unknown): boolean =>
  isSimple(value) || Object.values(value as Fields).every(isSimple);

function rowsOf(list: readonly unknown[], key: string): Grid['rows'] | undefined {
  if (list.every(isRow)) return list.some((row) => row.length > 0) ? list : undefined;
  if (!BOARD_KEY.test(key) || list.some(isList)) return undefined;
  const side = Math.sqrt(list.length);
  const lines = list.filter((line) => typeof line === 'string').map((line) => Array.from(line));
  const width = lines[0]?.length ?? 0;
  const isOfLines = lines.length === list.length && lines.every(({ length }) => length === width);
  // Nine words of one length, such as "none", are nine cells.
  if (isOfLines && width > 1 && (width === list.length || !Number.isInteger(side))) return lines;
  if (side < 2 || !Number.isInteger(side)) return undefined;
  return Array.from({ length: side }, (_, row) => list.slice(row * side, (row + 1) * side));
}

/** A row and a column are given their cell's name only where the game `countsFromZero`. */
export function partsOf(game: Game, countsFromZero: boolean): Part[] {
  const names = namesOf(game);

  function textOf(key: string, value: unknown): string {
    if (value === '') return valueText(null);
    if (typeof value !== 'number' || !SEAT_KEY.test(key)) return valueText(value);
    // A turn that is not that of a seat to act is a count of turns.
    const isCount = key === 'turn' && game.toAct.length > 0 && !game.toAct.includes(value);
    return (isCount ? undefined : names[value]) ?? valueText(value);
  }

  const within = (outer: Place | undefined, key: string): Place => ({
    id: `${outer?.id ?? ''}/${key}`,
    key,
    label: outer ? `${outer.label}: ${labelOf(key).toLowerCase()}` : labelOf(key),
    seat: outer?.seat,
  });

  function partsOfList(list: readonly unknown[], place: Place): Part[] {
    const { id, key, label, seat } = place;
    const fitsSeats = seat === undefined && list.length === names.length;
    const isBySeat = fitsSeats && BY_SEAT_KEY.test(key);
    const rows = isBySeat ? undefined : rowsOf(list, key);
    if (rows) return [{ id, label, seat, rows, width: Math.max(...rows.map((row) => row.length)) }];
    if (isBySeat ? list.every(isSimple) : list.every(isFlat)) {
      const items = list.map((item, index) => ({
        name: isBySeat ? names[index] : undefined,
        text: valueText(item),
      }));
      return [{ id, label, items: items.length > 0 ? items : [{ text: 'none' }] }];
    }
    const hasOwners = isBySeat || (fitsSeats && list.some((item) => holdsGrid(item)));
    return list.flatMap((item, index) =>
      partsAt(item, {
        id: `${id}/${index}`,
        key: '',
        label: hasOwners ? `${label}: ${names[index]}` : `${label} ${index + 1}`,
        seat: hasOwners ? index : seat,
      }),
    );
  }

  const holdsGrid = (value: unknown): boolean =>
    partsAt(value, { id: '', key: '', label: '' }).some(isGrid);

  function partsAt(value: unknown, place: Place): Part[] {
    const { id, key, label } = place;
    if (isList(value)) return partsOfList(value, place);
    if (!isRecord(value)) return [{ id, label, items: [{ text: textOf(key, value) }] }];
    const entries = Object.entries(value);
    const { row, column = value.col } = value;
    if (entries.length === 2 && isIndex(row) && isIndex(column) && countsFromZero)
      return [{ id, label, items: [{ text: cellName({ row, column }) }] }];
    if (!isFlat(value))
      return entries.flatMap(([name, inner]) => partsAt(inner, within(place, name)));
    const items = entries.map(([name, inner]) => ({
      name: labelOf(name).toLowerCase(),
      text: textOf(name, inner),
    }));
    return [{ id, label, items: items.length > 0 ? items : [{ text: 'none' }] }];
  }

  const view: unknown = game.state;
  return Object.entries(isRecord(view) ? view : { view }).flatMap(([key, value]) =>
    partsAt(value, within(undefined, key)),
  );
}
