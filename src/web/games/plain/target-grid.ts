// Which of a view's grids the legal moves are about. A wrong guess marks the wrong grid, but sends
// the same moves.
import type { Cell, CellAddress } from './cells.js';
import { isWhole, type AnyMove, type MoveKind } from './move-kinds.js';
import { BOARD_KEY, type Grid } from './view-parts.js';

/** A legal move, or a mere kind of one. */
export type Offer = Readonly<{ move: AnyMove; kind: MoveKind }>;

const OTHERS_GRID = /target|enem|their|opponent|other|shot|radar|track/i;
const OWN_GRID_MOVE = /place|deploy|put|build/i;

function suits({ form, keys, count }: CellAddress, { id, rows, width }: Grid): boolean {
  if (form === 'pair') return true;
  if (rows.some((row) => row.length !== width)) return false;
  // An option may make a board smaller than the schema allows.
  const isBoard = BOARD_KEY.test(id);
  if (form === 'column')
    return count === undefined || count === width || (isBoard && count !== rows.length);
  // An index or a target may as well be a card or a seat.
  if (count === rows.length * width) return true;
  return (
    keys.some((key) => key === 'cell' || key === 'square') ||
    (isBoard && keys[0] !== 'target' && (count ?? Infinity) > rows.length * width)
  );
}

export const isAbout = ({ addresses }: MoveKind, grid: Grid): boolean =>
  addresses.length > 0 && addresses.every((address) => suits(address, grid));

/** The cells of `grid` that the move names, unless it names none or one outside it. */
export function cellsOf({ move, kind }: Offer, grid: Grid): Cell[] | undefined {
  if (!isAbout(kind, grid)) return undefined;
  const cells = kind.addresses.map((address) => address.read(move, grid.width));
  const isInside = (cell?: Cell): cell is Cell =>
    cell !== undefined && cell.column < (grid.rows[cell.row ?? 0]?.length ?? 0);
  return cells.every(isInside) ? cells : undefined;
}

/** In the right grid, the cells that can be played tend to look alike, and unlike the others. */
function mismatchOf(offers: readonly Offer[], grid: Grid): number {
  const cells = offers.flatMap((offer) => cellsOf(offer, grid)?.slice(-1) ?? []);
  const playable = new Set(cells.map(({ row = 0, column }) => `${row},${column}`));
  const looks = new Set(
    cells.map(({ row = 0, column }) => JSON.stringify(grid.rows[row]?.[column])),
  );
  const lookalikes = grid.rows.flatMap((values, row) =>
    values.filter(
      (value, column) => !playable.has(`${row},${column}`) && looks.has(JSON.stringify(value)),
    ),
  );
  return looks.size + lookalikes.length;
}

const isAnothers = ({ id, seat }: Grid, viewer: number | undefined): boolean =>
  seat === undefined ? OTHERS_GRID.test(id) : seat !== viewer;

export function targetOf(
  grids: readonly Grid[],
  offers: readonly Offer[],
  viewer: number | undefined,
): Grid | undefined {
  const wantsOwn = offers.every(({ move }) => OWN_GRID_MOVE.test(move.type));
  const ranked = grids.map((grid) => ({
    grid,
    fitting: offers.filter((offer) =>
      isWhole(offer.move, offer.kind) ? cellsOf(offer, grid) : isAbout(offer.kind, grid),
    ).length,
    mismatch: mismatchOf(offers, grid),
    isLikely: Number(isAnothers(grid, viewer) !== wantsOwn),
    size: grid.rows.length * grid.width,
  }));
  const [best] = ranked.toSorted(
    (one, other) =>
      other.fitting - one.fitting ||
      other.size - one.size ||
      one.mismatch - other.mismatch ||
      other.isLikely - one.isLikely,
  );
  return best && best.fitting > 0 ? best.grid : undefined;
}
