// Perfect play. A score is for the player to move: 0 is a draw, a win is 22 less the number of
// discs that the winner will have played, and a loss is the negative of the opponent's win.
import { lowestBit } from './bits.js';
import { Children, childrenByDiscs, NO_COLUMN } from './children.js';
import { followUpLimit } from './follow-up.js';
import { CELL_COUNT, type Position } from './position.js';
import { NOT_FOUND, Table } from './table.js';
import type { Timer } from './time.js';

// The table holds a bound on a score, added to one of these.
const AT_MOST = 32;
const AT_LEAST = 96;
const isLowerBound = (stored: number): boolean => stored > (AT_MOST + AT_LEAST) / 2;

/** From here on a search is over sooner than a look at every child in the table. */
const FEW_CELLS_LEFT = 28;

/**
 * Positions with fewer discs are few and dear. In a table of their own the others cannot crowd them
 * out, so a search that was broken off soon gets back to where it was.
 */
const EARLY_DISCS = 17;

/** The score of winning with the disc that is dropped after `discs` others. */
export const winAfter = (discs: number): number => (CELL_COUNT + 1 - discs) >> 1;

export class Solver {
  private readonly earlyTable: Table;
  private readonly lateTable: Table;
  private readonly children = childrenByDiscs();

  /** What the tables hold is true of any game, so one solver serves them all. */
  constructor(tableBits: number) {
    this.earlyTable = new Table(tableBits - 2);
    this.lateTable = new Table(tableBits);
  }

  /** Whether the score is `target` or more. */
  reaches(position: Position, target: number, timer: Timer): boolean {
    if (position.winningColumns() !== 0) return winAfter(position.discs) >= target;
    return this.bound(position, target, timer) >= target;
  }

  /**
   * Undefined if no move wins. The order is that of the search, so once a win is proved, each later
   * move of it takes only a part of the same proof.
   */
  winningColumn(position: Position, timer: Timer): number | undefined {
    if (position.winningColumns() !== 0) return lowestBit(position.winningColumns());
    const children = new Children();
    children.fill(position, position.safeColumns(), NO_COLUMN);
    for (let index = 0; index < children.count; index += 1) {
      const child = children.at(index);
      if (!this.reaches(child, 0, timer)) return child.column;
    }
    return undefined;
  }

  score(position: Position, timer: Timer): number {
    if (position.winningColumns() !== 0) return winAfter(position.discs);
    let [low, high] = [0 - winAfter(position.discs + 1), winAfter(position.discs)];
    while (low < high) {
      // Quick wins and losses are cheap to rule out, so ask about them before the close results.
      const middle = (low + high) >> 1;
      const far = middle <= 0 ? Math.min(middle, low >> 1) : Math.max(middle, high >> 1);
      const bound = this.bound(position, far + 1, timer);
      if (bound > far) low = bound;
      else high = bound;
    }
    return low;
  }

  /**
   * A null-window search: a lower bound of `target` or more, or an upper bound below it.
   * The player to move has no win in one.
   */
  private bound(position: Position, target: number, timer: Timer): number {
    timer.tick();
    const { discs } = position;
    const safe = position.safeColumns();
    // On a full board this is 0 too.
    if (safe === 0) return 0 - winAfter(discs + 1);
    if (discs >= CELL_COUNT - 2) return 0;

    const least = 0 - winAfter(discs + 3);
    if (least >= target) return least;
    const most = Math.min(winAfter(discs + 2), followUpLimit(position));
    if (most < target) return most;

    const stored = this.tableFor(position).get(position);
    if (isLowerBound(stored)) {
      if (stored - AT_LEAST >= target) return stored - AT_LEAST;
    } else if (stored !== NOT_FOUND && stored - AT_MOST < target) return stored - AT_MOST;

    const children = this.children[discs] as Children;
    children.fill(position, safe, NO_COLUMN);
    let best = this.bestKnown(children, discs < FEW_CELLS_LEFT && children.count > 1);
    if (best < target) best = least;
    for (let index = 0; index < children.count && best < target; index += 1) {
      best = Math.max(best, 0 - this.bound(children.at(index), 1 - target, timer));
    }
    this.tableFor(position).set(position, best + (best >= target ? AT_LEAST : AT_MOST));
    return best;
  }

  private tableFor({ discs }: Position): Table {
    return discs < EARLY_DISCS ? this.earlyTable : this.lateTable;
  }

  /** The most that some move is known to score, without a search. */
  private bestKnown(children: Children, asksTable: boolean): number {
    let best = -CELL_COUNT;
    for (let index = 0; index < children.count; index += 1) {
      const child = children.at(index);
      best = Math.max(best, 0 - followUpLimit(child));
      const stored = asksTable ? this.tableFor(child).get(child) : NOT_FOUND;
      if (stored !== NOT_FOUND && !isLowerBound(stored)) best = Math.max(best, AT_MOST - stored);
    }
    return best;
  }
}
