// Learns the evaluation's weights: it plays games, fits the weights to their course, and plays on with those.
import {
  addTerms,
  middlegameShare,
  realShare,
} from '../../src/domain/games/chess/engine/evaluate.js';
import { pair, Tally, WEIGHTS } from '../../src/domain/games/chess/engine/tally.js';
import { GROUP_SIZES, GROUPS, TERM } from '../../src/domain/games/chess/engine/terms.js';
import { boardFrom } from '../../src/domain/games/chess/fen.js';
import { checkpoint, randomFor, writeTable } from './checkpoint.js';
import { FIRST_WEIGHTS } from './chess-first-weights.js';
import { playForLessons, RESULT_SCALE, type Lesson } from './chess-lessons.js';

const ROUNDS = 5;
const GAMES_A_ROUND = 1_000;
const PASSES = 60;
/** In centipawns, as Adam takes it. */
const STEP = 1;
/** How hard each weight is pulled back to its first value, against the errors of all lessons. */
const PULL = 0.008;

/** A lesson as the terms that it counts, so that its evaluation is a plain sum. */
type Example = Readonly<{
  terms: Int16Array;
  counts: Int16Array;
  middlegame: number;
  /** What is real of the mover's lead, and of the opponent's. */
  shares: readonly [number, number];
  target: number;
}>;

class Counter extends Tally {
  readonly counts = new Map<number, number>();

  override add(term: number, times: number): void {
    this.counts.set(term, (this.counts.get(term) ?? 0) + this.sign * times);
  }
}

const { progress, save } = checkpoint('chess-weights', () => ({
  round: 0,
  weights: FIRST_WEIGHTS.slice(),
  lessons: [] as Lesson[],
}));
const { weights, lessons } = progress;

function exampleOf({ fen, target }: Lesson): Example {
  const [board, counter] = [boardFrom(fen), new Counter()];
  addTerms(counter, board);
  const counted = [...counter.counts].filter(([, count]) => count !== 0);
  return {
    terms: Int16Array.from(counted, ([term]) => term),
    counts: Int16Array.from(counted, ([, count]) => count),
    middlegame: middlegameShare(board),
    shares: [realShare(board, board.turn), realShare(board, board.turn ^ 1)],
    target,
  };
}

/** Adds to each weight's slope, and gives the squared error. */
function addSlopes(
  { terms, counts, middlegame, shares, target }: Example,
  slopes: Float64Array,
): number {
  let lead = 0;
  for (let index = 0; index < terms.length; index += 1) {
    const at = 2 * (terms[index] as number);
    const weight =
      (weights[at] as number) * middlegame + (weights[at + 1] as number) * (1 - middlegame);
    lead += weight * (counts[index] as number);
  }
  const share = shares[lead >= 0 ? 0 : 1];
  const expected = Math.tanh((lead * share) / RESULT_SCALE);
  const slope = ((expected - target) * (1 - expected ** 2) * share) / RESULT_SCALE;
  for (let index = 0; index < terms.length; index += 1) {
    const at = 2 * (terms[index] as number);
    const part = slope * (counts[index] as number);
    slopes[at] = (slopes[at] as number) + part * middlegame;
    slopes[at + 1] = (slopes[at + 1] as number) + part * (1 - middlegame);
  }
  return (expected - target) ** 2;
}

/** By Adam. Gives the mean squared error at each pass. */
function fit(examples: readonly Example[]): number[] {
  const [means, squares] = [weights.map(() => 0), weights.map(() => 0)];
  return Array.from({ length: PASSES }, (_, pass) => {
    const slopes = weights.map((weight, at) => PULL * (weight - (FIRST_WEIGHTS[at] as number)));
    const error = examples.reduce((sum, example) => sum + addSlopes(example, slopes), 0);
    slopes.forEach((slope, at) => {
      const mean = (means[at] = 0.8 * (means[at] as number) + 0.2 * slope);
      const square = (squares[at] = 0.95 * (squares[at] as number) + 0.05 * slope ** 2);
      const step = STEP * (1 - pass / PASSES);
      weights[at] = (weights[at] as number) - (step * mean) / Math.sqrt(square + 1e-12);
    });
    return error / examples.length;
  });
}

const rounded = (term: number): [number, number] => [
  Math.round(weights[2 * term] as number) + 0,
  Math.round(weights[2 * term + 1] as number) + 0,
];

const examples = lessons.map(exampleOf);
while (progress.round < ROUNDS) {
  WEIGHTS.set(WEIGHTS.map((_, term) => pair(...rounded(term))));
  const random = randomFor(progress.round);
  for (let game = 0; game < GAMES_A_ROUND; game += 1) playForLessons(lessons, random);
  for (const lesson of lessons.slice(examples.length)) examples.push(exampleOf(lesson));
  const errors = fit(examples);
  progress.round += 1;
  save();
  console.log(
    `Round ${progress.round} of ${ROUNDS}: ${lessons.length} positions, error ${errors[0]} → ${errors.at(-1)}`,
  );
}

writeTable(
  'chess/tables/weights.json',
  Object.fromEntries(
    GROUPS.map((group) => [
      group,
      Array.from({ length: GROUP_SIZES[group] }, (_, index) => rounded(TERM[group] + index)),
    ]),
  ),
);
