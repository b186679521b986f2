import { pick, shuffled } from '../../src/domain/core/random.js';
import { learntValue } from '../../src/domain/games/connect-four/engine/learnt-value.js';
import { Lookahead } from '../../src/domain/games/connect-four/engine/lookahead.js';
import { listColumns, Position } from '../../src/domain/games/connect-four/engine/position.js';
import { NO_HURRY, Timer } from '../../src/domain/games/connect-four/engine/time.js';

/** With fewer discs, the length of a loss takes minutes to work out. */
const EXACT_FROM_DISCS = 9;
const EARLY = { plies: 8, choices: 3 };

/**
 * It knows no book, and has all the time that it needs. It takes any move that does not lose, and else
 * the slowest loss. In its first four moves, that is one of the three that look best.
 */
export function perfectDefence(solver, random) {
  const timer = new Timer(NO_HURRY);
  const lookahead = new Lookahead(learntValue);

  function columnIn(position) {
    const columns = shuffled(listColumns(position.sensibleColumns()), random);
    if (position.winningColumns() !== 0) return columns[0];
    const reaching = (score) =>
      columns.find((column) => !solver.reaches(position.after(column), 1 - score, timer));
    if (position.discs >= EXACT_FROM_DISCS) return reaching(solver.score(position, timer));
    const likeliest = lookahead.rank(position, columns, EARLY.plies).slice(0, EARLY.choices);
    return reaching(0) ?? pick(likeliest, random).column;
  }

  return ({ view }) => ({ type: 'drop', column: columnIn(Position.of(view.board)) });
}
