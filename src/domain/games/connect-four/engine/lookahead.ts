// Alpha-beta search to a limited depth, with a guess at its horizon.
import { childrenByDiscs, NO_COLUMN, type Children } from './children.js';
import { CELL_COUNT, hasColumn, type Position } from './position.js';
import { winAfter } from './solver.js';
import { NOT_FOUND, Table } from './table.js';
import { ifInTime, NO_HURRY, Timer } from './time.js';

/** A value beyond this, either way, is a forced result: this plus the solver's score. */
export const FORCED = 10_000;
const BEYOND_ALL = 2 * FORCED;

export type Estimate = Readonly<{ column: number; value: number }>;

const TABLE_BITS = 17;

/** A guess errs differently at each depth, so the shallower ones keep a part in it. */
const SHALLOWER_SHARE = 0.4;

const blended = (deeper: readonly Estimate[], shallower: readonly Estimate[]): Estimate[] =>
  deeper
    .map(({ column, value }) => {
      const earlier = shallower.find((estimate) => estimate.column === column)?.value ?? value;
      const isForced = Math.abs(value) > FORCED;
      return { column, value: isForced ? value : value + SHALLOWER_SHARE * (earlier - value) };
    })
    .sort((a, b) => b.value - a.value);

export class Lookahead {
  /** Each position's best column so far, plus 1. It orders moves, and never changes a value. */
  private readonly bestColumns = new Table(TABLE_BITS);
  private readonly children = childrenByDiscs();

  /** `evaluate` guesses for the player to move. */
  constructor(private readonly evaluate: (position: Position) => number) {}

  /** Each column's value after so many plies, best first. Equals keep their order. */
  rank(
    position: Position,
    columns: readonly number[],
    plies: number,
    timer = new Timer(NO_HURRY),
  ): Estimate[] {
    const valueOf = (column: number): number =>
      hasColumn(position.winningColumns(), column)
        ? FORCED + winAfter(position.discs)
        : 0 - this.search(position.after(column), plies - 1, -BEYOND_ALL, BEYOND_ALL, timer);
    return columns
      .map((column) => ({ column, value: valueOf(column) }))
      .sort((a, b) => b.value - a.value);
  }

  /** The deepest ranking that there is time for. */
  deepen(
    position: Position,
    shallow: readonly Estimate[],
    fromPlies: number,
    timer: Timer,
  ): readonly Estimate[] {
    let ranked = shallow;
    // By whole turns, because the guess favours whoever moved last.
    for (let plies = fromPlies + 2; plies <= CELL_COUNT - position.discs; plies += 2) {
      const columns = ranked.map(({ column }) => column);
      const deeper = ifInTime(() => this.rank(position, columns, plies, timer));
      if (deeper === null) break;
      ranked = blended(deeper, ranked);
      if (Math.abs(ranked[0]?.value ?? 0) > FORCED) break;
    }
    return ranked;
  }

  private search(
    position: Position,
    plies: number,
    alpha: number,
    beta: number,
    timer: Timer,
  ): number {
    timer.tick();
    const { discs } = position;
    if (position.winningColumns() !== 0) return FORCED + winAfter(discs);
    if (discs >= CELL_COUNT) return 0;
    const safe = position.safeColumns();
    if (safe === 0) return -FORCED - winAfter(discs + 1);
    if (discs >= CELL_COUNT - 2) return 0;
    if (plies <= 0) return this.evaluate(position);

    const stored = plies > 1 ? this.bestColumns.get(position) : NOT_FOUND;
    const children = this.children[discs] as Children;
    children.fill(position, safe, stored === NOT_FOUND ? NO_COLUMN : stored - 1);
    let best = -BEYOND_ALL;
    let bestColumn = NO_COLUMN;
    for (let index = 0; index < children.count && best < beta; index += 1) {
      const child = children.at(index);
      const value = 0 - this.search(child, plies - 1, 0 - beta, 0 - Math.max(alpha, best), timer);
      if (value <= best) continue;
      best = value;
      bestColumn = child.column;
    }
    if (plies > 1 && best > alpha) this.bestColumns.set(position, bestColumn + 1);
    return best;
  }
}
