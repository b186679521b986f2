// Shares the time among the seat's own moves by sequential halving: all get equally many trials, with
// the same luck, and the worse half drops out at each stage.
import { shuffled } from '../../../core/random.js';
import type { Seat, Tagged } from '../../../core/vocabulary.js';
import { edgeFor, type Edge } from './nodes.js';
import { rewardOf } from './rewards.js';
import type { Simulation } from './simulation.js';
import { Tally } from './tally.js';
import { haste, Tree } from './tree.js';
import type { SearchTurn } from './turn.js';

export type Estimate = Readonly<{
  move: Tagged;
  /** The seat's reward. */
  value: number;
  /** The standard error of `value`. */
  error: number;
  isProved: boolean;
}>;

type Candidate = Readonly<{ edge: Edge; tally: Tally }>;

type Terms = Readonly<{
  moves: readonly Tagged[];
  /** One of `moves`, which never drops out. */
  kept?: Tagged;
  mostTrials?: number;
}>;

const FINALISTS = 2;

const isOpen = ({ edge }: Candidate): boolean => edge.solution === null;

const valueOf = ({ edge, tally }: Candidate, seat: Seat): number =>
  edge.solution ? rewardOf(edge.solution.rewards, seat) : tally.mean;

/** Best first. A move that was never tried comes after those that were, unless they are lost. */
function ranked(candidates: readonly Candidate[], seat: Seat): Candidate[] {
  const merit = (candidate: Candidate): number =>
    isOpen(candidate) && candidate.tally.count === 0 ? -0.999 : valueOf(candidate, seat);
  const speed = ({ edge }: Candidate): number => (edge.solution ? haste(edge.solution, seat) : 0);
  return candidates.toSorted(
    (one, other) =>
      merit(other) - merit(one) ||
      Math.sign(merit(one)) * (Number(isOpen(one)) - Number(isOpen(other))) ||
      speed(other) - speed(one),
  );
}

function estimateOf(candidate: Candidate, seat: Seat): Estimate {
  const { edge, tally } = candidate;
  // A few trials that happen to agree show no spread, so one wholly different is assumed.
  const error = Math.sqrt((tally.deviation ** 2 + 1 / tally.count) / tally.count);
  const isProved = !isOpen(candidate);
  return {
    move: edge.move,
    value: valueOf(candidate, seat),
    error: isProved ? 0 : error,
    isProved,
  };
}

/** The moves that were solved or stayed in to the end, best first. */
export function contest(
  simulation: Simulation,
  { seat, random }: SearchTurn,
  { moves, kept, mostTrials = Infinity }: Terms,
): [Estimate, ...Estimate[]] {
  const tree = new Tree(simulation, seat);
  const all = shuffled(moves, random).map((move) => ({ edge: edgeFor(move), tally: new Tally() }));
  const stageCount = Math.max(Math.ceil(Math.log2(all.length)), 1);
  const solved: Candidate[] = [];
  let running: Candidate[] = all;
  // The last to drop out is first, and comes back when one that is running is solved.
  let waiting: Candidate[] = [];
  let stage = 0;

  const isKept = ({ edge }: Candidate): boolean => edge.move === kept;

  function dropHalf(): void {
    const order = ranked(running, seat);
    const places = Math.max(Math.ceil(order.length / 2), FINALISTS);
    running = order.filter((candidate, place) => place < places || isKept(candidate));
    waiting = [...order.slice(places).filter((candidate) => !isKept(candidate)), ...waiting];
  }

  function retire(candidate: Candidate): void {
    solved.push(candidate);
    running = [...running.filter(isOpen), ...waiting.splice(0, 1)];
    if (!simulation.isWin(valueOf(candidate, seat))) return;
    running = running.filter(isKept);
    waiting = [];
  }

  for (let trials = 0; running.length > 0; trials += 1) {
    const progress = Math.max(simulation.usedShare, trials / mostTrials);
    const isForced = kept === undefined && running.length === 1 && solved.every(isLost);
    if (progress >= 1 || (isForced && trials > 0)) break;
    const next = running.reduce((one, other) =>
      other.tally.count < one.tally.count ? other : one,
    );
    if (progress * stageCount >= stage + 1 && next.tally.count > 0) {
      stage += 1;
      dropHalf();
      continue;
    }
    const reward = tree.runTrial(next.edge, next.tally.count);
    if (reward !== null) next.tally.add(reward);
    if (!isOpen(next)) retire(next);
  }

  function isLost(candidate: Candidate): boolean {
    return !simulation.isAlone && valueOf(candidate, seat) === -1;
  }

  const estimates = ranked([...solved, ...running], seat).map((one) => estimateOf(one, seat));
  return estimates as [Estimate, ...Estimate[]];
}
