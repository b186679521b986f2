// Learns the patterns' weights from games against itself, by temporal differences.
import { pick, type Random } from '../../src/domain/core/random.js';
import { followUpLimit } from '../../src/domain/games/connect-four/engine/follow-up.js';
import {
  findPatterns,
  PATTERN_COUNT,
  WEIGHT_COUNT,
  WEIGHT_SCALE,
} from '../../src/domain/games/connect-four/engine/patterns.js';
import { listColumns, Position } from '../../src/domain/games/connect-four/engine/position.js';
import { Solver } from '../../src/domain/games/connect-four/engine/solver.js';
import { NO_HURRY, Timer } from '../../src/domain/games/connect-four/engine/time.js';
import { checkpoint, randomFor, writeTable } from './checkpoint.js';

const ROUNDS = 42;
/** The weights wander with the latest games, so the table is their average from here on. */
const FIRST_AVERAGED_ROUND = 30;
const GAMES_A_SNAPSHOT = 2_000;
const GAMES_A_ROUND = 100_000;
const MOST_OPENING_PLIES = 8;
const EXPLORES_PERCENT = 10;
/** From here the solver is quicker than playing on. */
const SOLVED_DISCS = 28;
/** How much of a position's target comes from the rest of the game, and not from the next position. */
const LAMBDA = 0.7;
/** A weight's step shrinks with the errors that it has seen, so that rare patterns learn fast (AdaGrad). */
const STEP = 0.1;
const FIRST_SQUARES = 16;

const { progress, save } = checkpoint('connect-four-weights', () => ({
  round: 0,
  weights: new Float32Array(WEIGHT_COUNT),
  snapshots: 0,
  totals: new Float64Array(WEIGHT_COUNT),
  squares: new Float64Array(WEIGHT_COUNT).fill(FIRST_SQUARES),
}));
const { weights, squares, totals } = progress;
const solver = new Solver(16);
const timer = new Timer(NO_HURRY);
const indices = new Int32Array(PATTERN_COUNT);

function guess(position: Position): number {
  findPatterns(position, indices);
  let sum = 0;
  for (let pattern = 0; pattern < PATTERN_COUNT; pattern += 1)
    sum += weights[indices[pattern] as number] as number;
  return Math.tanh(sum);
}

function learn(position: Position, target: number): void {
  const error = target - guess(position);
  for (const index of indices) {
    const seen = (squares[index] = (squares[index] as number) + error * error);
    weights[index] = (weights[index] as number) + (STEP * error) / Math.sqrt(seen);
  }
}

const isDecided = (position: Position): boolean =>
  position.discs >= SOLVED_DISCS || position.safeColumns() === 0 || followUpLimit(position) < 0;

function resultOf(position: Position): number {
  if (solver.reaches(position, 1, timer)) return 1;
  return solver.reaches(position, 0, timer) ? 0 : -1;
}

function bestChild(position: Position): Readonly<{ child: Position; value: number }> {
  let best = { child: position, value: -Infinity };
  for (const column of listColumns(position.safeColumns())) {
    const child = position.after(column);
    const value = child.safeColumns() === 0 || followUpLimit(child) < 0 ? 1 : -guess(child);
    if (value > best.value) best = { child, value };
  }
  return best;
}

/** Plays to the end and learns on the way back. Gives the position's target, for its mover. */
function playOn(position: Position, openingPlies: number, random: Random): number {
  if (isDecided(position)) return resultOf(position);
  const { child, value } = bestChild(position);
  const explores = position.discs < openingPlies || random.below(100) < EXPLORES_PERCENT;
  const next = explores ? position.after(pick(listColumns(position.safeColumns()), random)) : child;
  const outcome = -playOn(next, openingPlies, random);
  const trust = next.column !== child.column ? 0 : isDecided(next) ? 1 : LAMBDA;
  const target = trust * outcome + (1 - trust) * value;
  learn(position, target);
  return target;
}

while (progress.round < ROUNDS) {
  const random = randomFor(progress.round);
  for (let game = 0; game < GAMES_A_ROUND; game += 1) {
    playOn(new Position(), random.below(MOST_OPENING_PLIES + 1), random);
    if (progress.round < FIRST_AVERAGED_ROUND || game % GAMES_A_SNAPSHOT !== 0) continue;
    weights.forEach((weight, index) => (totals[index] = (totals[index] as number) + weight));
    progress.snapshots += 1;
  }
  progress.round += 1;
  save();
  console.log(`Round ${progress.round} of ${ROUNDS}`);
}

const bytes = Int8Array.from(totals, (total) =>
  Math.max(-127, Math.min(127, Math.round((total / progress.snapshots) * WEIGHT_SCALE))),
);
writeTable('connect-four/tables/weights.json', Buffer.from(bytes.buffer).toString('base64'));
