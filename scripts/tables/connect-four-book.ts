// Follows the first player's win against every defence, until a bot can solve the rest in its time.
import { TABLE_BITS } from '../../src/domain/games/connect-four/engine/analyst.js';
import { keyOf, mirrored, positionAfter } from '../../src/domain/games/connect-four/engine/book.js';
import { listColumns, type Position } from '../../src/domain/games/connect-four/engine/position.js';
import { Solver } from '../../src/domain/games/connect-four/engine/solver.js';
import { ifInTime, NO_HURRY, Timer } from '../../src/domain/games/connect-four/engine/time.js';
import { checkpoint, writeTable } from './checkpoint.js';

/** Each is 2,048 nodes. Together they take a thirtieth of a bot's second, so a busy server has room. */
const LOOKS_WITHOUT_BOOK = 40;
const SAVES_EVERY = 500;
const LEFT_TO_SOLVER = -1;

// By position: its winning column, or that it needs none.
const { progress, save } = checkpoint('connect-four-book', () => new Map<string, number>());
const solver = new Solver(TABLE_BITS + 4);
const visited = new Set<string>();
const lines: string[] = [];

/** With empty tables, as on a thread that has only just started. */
function isQuicklyWon(position: Position): boolean {
  let looks = 0;
  const timer = new Timer({ usedShare: () => (looks += 1) / LOOKS_WITHOUT_BOOK });
  return ifInTime(() => new Solver(TABLE_BITS).winningColumn(position, timer)) !== null;
}

function columnFor(position: Position): number {
  const known = progress.get(keyOf(position));
  if (known !== undefined) return known;
  const column = isQuicklyWon(position)
    ? LEFT_TO_SOLVER
    : solver.winningColumn(position, new Timer(NO_HURRY));
  if (column === undefined) throw new Error('A position in a winning line has no winning move.');
  if (progress.set(keyOf(position), column).size % SAVES_EVERY === 0) {
    save();
    console.log(`${lines.length} lines, of ${progress.size} positions`);
  }
  return column;
}

function visit(columns: readonly number[]): void {
  const position = positionAfter(columns);
  if (visited.has(keyOf(position))) return;
  visited.add(keyOf(position)).add(keyOf(positionAfter(mirrored(columns))));
  const column = columnFor(position);
  if (column === LEFT_TO_SOLVER) return;
  lines.push([...columns, column].join(''));
  for (const reply of listColumns(position.after(column).safeColumns()))
    visit([...columns, column, reply]);
}

visit([]);
save();
writeTable('connect-four/tables/book.json', lines.toSorted());
