// Asks the book, and then spends a budget: on the solver where it can finish, else on looking ahead.
import type { Budget, Proof } from '../../../core/engine.js';
import { bookColumn } from './book.js';
import { learntValue } from './learnt-value.js';
import { FORCED, Lookahead, type Estimate } from './lookahead.js';
import { hasColumn, type Position } from './position.js';
import { Solver, winAfter } from './solver.js';
import { ifInTime, Timer } from './time.js';

type Result = Exclude<Proof, 'no-loss'>;

/** What is known of a move, for its maker. */
export type Appraisal = Estimate &
  Readonly<{
    /** With perfect play, if that is proved. */
    result: Proof | null;
    /** The solver's exact score, if there was time for it. */
    score: number | null;
  }>;

/** The move played, the best one found, and what is proved of the position before them. */
export type Comparison = Readonly<{ played: Appraisal; best: Appraisal; before: Proof | null }>;

type Finding = Readonly<{ best: Appraisal; isSettled: boolean }>;

/** 16 MB, and a quarter as much for early positions. */
export const TABLE_BITS = 21;
const GLANCE_PLIES = 4;
/** Fixed, so that a proof which is taken up again tries the moves in the same order. */
const ORDERING_PLIES = 8;

/** The share of the time by which each stage ends. */
const ENDS = { findWin: 0.15, lookahead: 0.35, solvePlayed: 0.75, solve: 0.96 } as const;
/** The share for finding the quickest win or slowest loss, which is a matter of style. */
const POLISH_SHARE = 0.15;

/** All that looking ahead says of a move. */
function foreseen({ column, value }: Estimate): Appraisal & Readonly<{ result: Result | null }> {
  if (value > FORCED) return { column, value, result: 'win', score: value - FORCED };
  if (value < -FORCED) return { column, value, result: 'loss', score: value + FORCED };
  return { column, value, result: null, score: null };
}

const proved = (estimate: Estimate, result: Proof): Appraisal => ({
  ...estimate,
  result,
  score: result === 'draw' ? 0 : foreseen(estimate).score,
});

/** A quicker win or a slower loss that looking ahead shows. It needs no time for exact scores. */
function seenBetter([first]: readonly Estimate[], played: Appraisal): Appraisal | null {
  if (first === undefined || first.value <= played.value || played.result === null) return null;
  const isSeen = foreseen(played.result === 'win' ? first : played).result === played.result;
  return isSeen ? proved(first, played.result) : null;
}

function winAt(ranked: readonly Estimate[], column: number | null | undefined): Appraisal | null {
  const estimate = ranked.find((each) => each.column === column);
  return estimate === undefined ? null : proved(estimate, 'win');
}

const polishTimer = (budget: Budget): Timer =>
  new Timer(budget, Math.min(ENDS.solve, budget.usedShare() + POLISH_SHARE));

export class Analyst {
  private readonly lookahead = new Lookahead(learntValue);
  private readonly solver = new Solver(TABLE_BITS);

  /** Of moves that are equally good, the earliest in `columns` is the best. */
  analyse(position: Position, columns: readonly number[], budget: Budget): Appraisal {
    const glanced = this.lookahead.rank(position, columns, GLANCE_PLIES);
    // A quicker win than the book's would leave the lines that it covers.
    const known = winAt(glanced, bookColumn(position));
    if (known !== null) return known;
    const { best, isSettled, ranked } = this.search(position, glanced, budget);
    if (!isSettled || best.result === 'draw') return best;
    return ifInTime(() => this.polish(position, ranked, best, polishTimer(budget))) ?? best;
  }

  private search(
    position: Position,
    glanced: readonly Estimate[],
    budget: Budget,
  ): Finding & Readonly<{ ranked: readonly Estimate[] }> {
    const timerTo = (share: number): Timer => new Timer(budget, share);
    const column = ifInTime(() => this.solver.winningColumn(position, timerTo(ENDS.findWin)));
    const win = winAt(glanced, column);
    if (win !== null) return { best: win, isSettled: true, ranked: glanced };
    const ranked =
      column === null
        ? this.lookahead.deepen(position, glanced, GLANCE_PLIES, timerTo(ENDS.lookahead))
        : glanced;
    return { ...this.prove(position, ranked, timerTo(ENDS.solve)), ranked };
  }

  /**
   * Sets a move against the others. Its `result` is given where the rest of the game has proved it.
   * A proof is not set against a guess, which could be far off, unless looking ahead shows it too.
   */
  compare(
    position: Position,
    columns: readonly number[],
    move: Readonly<{ column: number; result: Result | null }>,
    budget: Budget,
  ): Comparison {
    const ordered = this.lookahead.rank(position, columns, ORDERING_PLIES);
    const estimateIn = (ranked: readonly Estimate[]): Estimate =>
      ranked.find(({ column }) => column === move.column) as Estimate;
    const estimate = estimateIn(ordered);
    const result =
      move.result ??
      ifInTime(() => this.resultOf(position, estimate, new Timer(budget, ENDS.solvePlayed)));
    if (result === null) {
      const timer = new Timer(budget, ENDS.solve);
      const ranked = this.lookahead.deepen(position, ordered, ORDERING_PLIES, timer);
      const best = foreseen(ranked[0] as Estimate);
      const before = bookColumn(position) === undefined ? best.result : 'win';
      return { played: foreseen(estimateIn(ranked)), best, before };
    }

    const { best, before } = this.improve(position, ordered, proved(estimate, result), budget);
    const timer = polishTimer(budget);
    const score =
      proved(estimate, result).score ?? ifInTime(() => this.scoreOf(position, estimate, timer));
    const played = { ...estimate, result, score };
    if (before === null)
      return { played, best: foreseen(estimate).result === 'loss' ? best : played, before };
    const better = (before === result && seenBetter(ordered, played)) || best;
    const found = better.column === move.column ? played : better;
    if (before !== 'win' && before !== 'loss') return { played, best: found, before };
    return {
      played,
      best: ifInTime(() => this.polish(position, ordered, found, timer)) ?? found,
      before,
    };
  }

  /**
   * A move with a better result than a proved one. Whether any move holds is asked first, since that
   * tells where a game was lost. Out of time, it gives the first move that is not refuted.
   */
  private improve(
    position: Position,
    ranked: readonly Estimate[],
    played: Appraisal,
    budget: Budget,
  ): Omit<Comparison, 'played'> {
    if (played.result === 'win') return { best: played, before: 'win' };
    const known = winAt(ranked, bookColumn(position));
    if (known !== null) return { best: known, before: 'win' };
    const timer = new Timer(budget, ENDS.solve);
    const others = ranked.filter(({ column }) => column !== played.column);
    let best = played;
    for (const estimate of played.result === 'loss' ? others : []) {
      const holds = ifInTime(() => this.reaches(position, estimate, 0, timer));
      if (holds === null) return { best: foreseen(estimate), before: null };
      if (!holds) continue;
      best = proved(estimate, 'no-loss');
      break;
    }
    if (best.result === 'loss') return { best, before: 'loss' };
    for (const estimate of others) {
      const wins = ifInTime(() => this.reaches(position, estimate, 1, timer));
      if (wins === null) return { best, before: 'no-loss' };
      if (wins) return { best: proved(estimate, 'win'), before: 'win' };
    }
    return { best: proved(best, 'draw'), before: 'draw' };
  }

  /** Solves moves in order until one wins. Out of time, it keeps the first that is not refuted. */
  private prove(position: Position, ranked: readonly Estimate[], timer: Timer): Finding {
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
    if (target <= 1 && bookColumn(position) === column) return true;
    const child = position.after(column);
    if (target >= 0 && bookColumn(child) !== undefined) return false;
    return !this.solver.reaches(child, 1 - target, timer);
  }

  private scoreOf(position: Position, { column }: Estimate, timer: Timer): number {
    if (hasColumn(position.winningColumns(), column)) return winAfter(position.discs);
    return 0 - this.solver.score(position.after(column), timer);
  }
}
