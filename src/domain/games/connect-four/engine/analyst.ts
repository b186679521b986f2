// Spends a budget: on the solver where it can finish, and on looking ahead where it cannot.
import type { Result } from '../../in-a-row/verdict.js';
import type { Budget } from '../../../core/engine.js';
import { FORCED, Lookahead, type Estimate } from './lookahead.js';
import { hasColumn, type Position } from './position.js';
import { Solver, winAfter } from './solver.js';
import { ifInTime, Timer } from './time.js';

/** What is known of a move, for its maker. */
export type Appraisal = Estimate &
  Readonly<{
    /** With perfect play, if that is proved. */
    result: Result | null;
    /** The solver's exact score, if there was time for it. */
    score: number | null;
  }>;

type Analysis = Readonly<{ best: Appraisal; ranked: readonly Estimate[] }>;

/** 16 MB. */
const TABLE_BITS = 21;
const GLANCE_PLIES = 4;

/** The share of the time by which each stage ends. */
const ENDS = { quickSolve: 0.04, lookahead: 0.25, solve: 0.96 } as const;
/** The share for finding the quickest win or slowest loss, which is a matter of style. */
const POLISH_SHARE = 0.15;

/** All that looking ahead says of a move. */
export function foreseen({ column, value }: Estimate): Appraisal {
  if (value > FORCED) return { column, value, result: 'win', score: value - FORCED };
  if (value < -FORCED) return { column, value, result: 'loss', score: value + FORCED };
  return { column, value, result: null, score: null };
}

const proved = (estimate: Estimate, result: Result): Appraisal => ({
  ...estimate,
  result,
  score: result === 'draw' ? 0 : foreseen(estimate).score,
});

export class Analyst {
  readonly lookahead = new Lookahead();
  private readonly solver = new Solver(TABLE_BITS);

  /** Of moves that are equally good, the earliest in `columns` is the best. */
  analyse(position: Position, columns: readonly number[], budget: Budget): Analysis {
    let ranked: readonly Estimate[] = this.lookahead.rank(position, columns, GLANCE_PLIES);
    let { best, isSettled } = this.prove(position, ranked, new Timer(budget, ENDS.quickSolve));
    if (!isSettled) {
      ranked = this.lookahead.deepen(
        position,
        ranked,
        GLANCE_PLIES,
        new Timer(budget, ENDS.lookahead),
      );
      ({ best, isSettled } = this.prove(position, ranked, new Timer(budget, ENDS.solve)));
    }
    if (!isSettled || best.result === 'draw') return { best, ranked };
    const timer = new Timer(budget, Math.min(ENDS.solve, budget.usedShare() + POLISH_SHARE));
    return { best: ifInTime(() => this.polish(position, ranked, best, timer)) ?? best, ranked };
  }

  /** All that can be found out about one move in the time left. */
  appraise(position: Position, estimate: Estimate, budget: Budget): Appraisal {
    const timer = new Timer(budget, ENDS.solve);
    const result = ifInTime(() => this.resultOf(position, estimate, timer));
    if (result === null) return foreseen(estimate);
    const known = proved(estimate, result);
    return {
      ...known,
      score: known.score ?? ifInTime(() => this.scoreOf(position, estimate, timer)),
    };
  }

  /** Solves moves in order until one wins. Out of time, it keeps the first that is not refuted. */
  private prove(
    position: Position,
    ranked: readonly Estimate[],
    timer: Timer,
  ): Readonly<{ best: Appraisal; isSettled: boolean }> {
    let drawn: Appraisal | null = null;
    for (const estimate of ranked) {
      const hasDraw: boolean = drawn !== null;
      const result: Result | null = ifInTime(() =>
        this.resultOf(position, estimate, timer, hasDraw),
      );
      if (result === null) return { best: drawn ?? foreseen(estimate), isSettled: false };
      if (result === 'win') return { best: proved(estimate, result), isSettled: true };
      if (result === 'draw') drawn ??= proved(estimate, result);
    }
    return { best: drawn ?? proved(ranked[0] as Estimate, 'loss'), isSettled: true };
  }

  /** Where only a win is of interest, a draw is not told from a loss. */
  private resultOf(position: Position, estimate: Estimate, timer: Timer, needsWin = false): Result {
    const { result } = foreseen(estimate);
    if (result !== null) return result;
    if (this.reaches(position, estimate, 1, timer)) return 'win';
    return !needsWin && this.reaches(position, estimate, 0, timer) ? 'draw' : 'loss';
  }

  /** The move with the best exact score. */
  private polish(
    position: Position,
    ranked: readonly Estimate[],
    first: Appraisal,
    timer: Timer,
  ): Appraisal {
    let best = { ...first, score: this.scoreOf(position, first, timer) };
    for (const estimate of ranked) {
      if (!this.reaches(position, estimate, best.score + 1, timer)) continue;
      best = { ...best, ...estimate, score: this.scoreOf(position, estimate, timer) };
    }
    return best;
  }

  private reaches(position: Position, { column }: Estimate, target: number, timer: Timer): boolean {
    if (hasColumn(position.winningColumns(), column)) return winAfter(position.discs) >= target;
    return !this.solver.reaches(position.after(column), 1 - target, timer);
  }

  private scoreOf(position: Position, { column }: Estimate, timer: Timer): number {
    if (hasColumn(position.winningColumns(), column)) return winAfter(position.discs);
    return 0 - this.solver.score(position.after(column), timer);
  }
}
