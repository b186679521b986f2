import { judgementOf, type Standing } from '../in-a-row/verdict.js';
import type { Budget, Engine, Judgement } from '../../core/engine.js';
import { shuffled } from '../../core/random.js';
import { Analyst, type Appraisal, type Comparison } from './engine/analyst.js';
import { CENTRE_FIRST } from './engine/children.js';
import { WEIGHT_SCALE } from './engine/patterns.js';
import { hasColumn, Position } from './engine/position.js';
import { winAfter } from './engine/solver.js';
import { faultOf, meritOf, reasonFor } from './explain.js';
import { easyColumn, mediumColumn } from './levels.js';
import type { Move, Options, View } from './schemas.js';

/** A move's result for its maker, by what is proved for the opponent after it. */
const RESULT_BY_REPLY = { win: 'loss', draw: 'draw', loss: 'win', 'no-loss': null } as const;

const analyst = new Analyst();

const drop = (column: number): Move => ({ type: 'drop', column });

const fromCentre = (columns: number): number[] =>
  CENTRE_FIRST.filter((column) => hasColumn(columns, column));

function standingOf({ discs }: Position, { result, score, value }: Appraisal): Standing {
  const guess = Math.tanh(value / WEIGHT_SCALE);
  if (score === null || score === 0) return { result, moves: null, guess };
  return { result, moves: 1 + winAfter(score > 0 ? discs : discs + 1) - Math.abs(score), guess };
}

function compare(position: Position, column: number, budget: Budget, next?: Judgement): Comparison {
  const columns = fromCentre(position.openColumns());
  if (!columns.includes(column)) throw new Error(`Column ${column} is full, and cannot be judged.`);
  const reply = next?.proof?.before;
  const result = reply ? RESULT_BY_REPLY[reply] : null;
  return analyst.compare(position, columns, { column, result }, budget);
}

export const engine: Required<Engine<Options, View, Move>> = {
  choose({ view }, level, random, budget) {
    const position = Position.of(view.board);
    if (level === 'easy') return drop(easyColumn(position, random));
    if (level === 'medium') return drop(mediumColumn(position, random));
    const columns = shuffled(fromCentre(position.sensibleColumns()), random);
    const [first] = columns;
    if (first !== undefined && columns.length === 1) return drop(first);
    return drop(analyst.analyse(position, columns, budget).column);
  },

  hint({ view }, _random, budget) {
    const position = Position.of(view.board);
    const best = analyst.analyse(position, fromCentre(position.sensibleColumns()), budget);
    return {
      move: drop(best.column),
      reason: reasonFor(position, best.column, standingOf(position, best)),
    };
  },

  judge({ view }, move, budget, next) {
    const position = Position.of(view.board);
    const { played, best, before } = compare(position, move.column, budget, next);
    const standing = standingOf(position, best);
    return judgementOf(
      { move, standing: standingOf(position, played) },
      { move: drop(best.column), standing },
      {
        fault: faultOf(position, move.column),
        merit: meritOf(position, best.column, standing),
        before,
      },
    );
  },
};
