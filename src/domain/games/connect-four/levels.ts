// The two levels that can be beaten.
import { pick, type Random } from '../../core/random.js';
import { WIDTH } from './board.js';
import { evaluate } from './engine/evaluate.js';
import { Lookahead } from './engine/lookahead.js';
import { listColumns, type Position } from './engine/position.js';

const EASY_BLOCKS_PERCENT = 80;
const EASY_LOOKS_ABOVE_PERCENT = 40;

const MEDIUM_PLIES = 4;
/** Enough to vary its games, and far less than a threat is worth. */
const MEDIUM_NOISE = 4;

const lookahead = new Lookahead(evaluate);

const liking = (column: number): number => 1 + Math.min(column, WIDTH - 1 - column);

/**
 * A beginner: it takes a win and likes the middle, but plans nothing, now and then overlooks a
 * threat, and often forgets what its disc lets the opponent reach.
 */
export function easyColumn(position: Position, random: Random): number {
  const sometimes = (percent: number, columns: number): number =>
    random.below(100) < percent ? columns : 0;
  const columns =
    position.winningColumns() ||
    sometimes(EASY_BLOCKS_PERCENT, position.threatenedColumns()) ||
    sometimes(EASY_LOOKS_ABOVE_PERCENT, position.openColumns() & ~position.poisonedColumns()) ||
    position.openColumns();
  const tickets = listColumns(columns).flatMap((column) =>
    Array<number>(liking(column)).fill(column),
  );
  return pick(tickets, random);
}

/** It sees every short trap, and no long one. */
export function mediumColumn(position: Position, random: Random): number {
  const columns = listColumns(position.sensibleColumns());
  return lookahead
    .rank(position, columns, MEDIUM_PLIES)
    .map(({ column, value }) => ({ column, value: value + random.below(MEDIUM_NOISE) }))
    .reduce((best, other) => (other.value > best.value ? other : best)).column;
}
