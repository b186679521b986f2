// Shares the time among the seat's own moves, as LUCB does: the leader and its likeliest rival get a
// trial each in turn. The nth trials of all moves have the same luck, which then cancels out.
import { shuffled } from '../../../core/random.js';
import type { Seat, Tagged } from '../../../core/vocabulary.js';
import { edgeFor, type Edge } from './nodes.js';
import { rewardOf, WIN } from './rewards.js';
import type { Simulation } from './simulation.js';
import { haste } from './solutions.js';
import { Tally } from './tally.js';
import { Tree } from './tree.js';
import type { SearchTurn } from './turn.js';

export type Estimate = Readonly<{
  move: Tagged;
  /** The seat's reward. */
  value: number;
  /** The standard error of `value`. */
  error: number;
  isProved: boolean;
}>;

/** Best first. */
export type Estimates = readonly [Estimate, ...Estimate[]];

type Candidate = Readonly<{ edge: Edge; tally: Tally }>;

type Terms = Readonly<{
  moves: readonly Tagged[];
  /** One of `moves`, which is tried as often as the leader however badly it does. */
  studied?: Tagged;
  mostTrials?: number;
}>;

/** In standard errors: what a move must do to lead, and what it is allowed as a rival. */
const CAUTION = 1;
const HOPE = 3;

const isOpen = ({ edge }: Candidate): boolean => edge.solution === null;

function highest<Item>(items: readonly Item[], merit: (item: Item) => number): Item | undefined {
  let [best, most] = [items[0], -Infinity];
  for (const item of items) {
    const value = merit(item);
    if (value > most) [best, most] = [item, value];
  }
  return best;
}

function estimateOf({ edge: { move, solution }, tally }: Candidate, seat: Seat): Estimate {
  if (solution) return { move, value: rewardOf(solution.rewards, seat), error: 0, isProved: true };
  // A few trials that happen to agree show no spread, so one that differs is assumed.
  const error = Math.sqrt((tally.deviation ** 2 + 1 / tally.count) / tally.count);
  return { move, value: tally.mean, error, isProved: false };
}

export function contest(
  simulation: Simulation,
  { seat, random }: SearchTurn,
  { moves, studied, mostTrials = Infinity }: Terms,
): Estimates {
  const tree = new Tree(simulation, seat);
  const all = shuffled(moves, random).map((move) => ({ edge: edgeFor(move), tally: new Tally() }));
  let open: readonly Candidate[] = all;
  let bestProved = -Infinity;
  let trials = 0;

  const isStudied = ({ edge }: Candidate): boolean => edge.move === studied;
  const bound = ({ tally: { mean, count } }: Candidate, errors: number): number =>
    count === 0 ? errors * Infinity : mean + (errors * tree.deviation) / Math.sqrt(count);

  function nextRound(): Set<Candidate | undefined> {
    const leader = highest(open, (candidate) => bound(candidate, -CAUTION));
    const rival = highest(open, (other) => (other === leader ? -Infinity : bound(other, HOPE)));
    return new Set([leader, rival, open.find(isStudied)]);
  }

  function tryOnce({ edge, tally }: Candidate): void {
    trials += 1;
    const reward = tree.runTrial(edge, tally.count);
    if (reward !== null) tally.add(reward);
    if (edge.solution === null) return;
    bestProved = Math.max(bestProved, rewardOf(edge.solution.rewards, seat));
    open = open.filter(isOpen);
    if (simulation.isWin(bestProved)) open = open.filter(isStudied);
  }

  // Every other move is proved to lose.
  const isForced = (): boolean =>
    open.length === 1 && bestProved === -WIN && studied === undefined && !simulation.isAlone;

  while (open.length > 0 && !isForced() && simulation.usedShare < 1 && trials < mostTrials) {
    for (const candidate of nextRound()) if (candidate) tryOnce(candidate);
  }

  // However an open move looks, it is better than a proved loss and worse than a proved win.
  function rank({ edge: { solution } }: Candidate): number {
    return solution && !simulation.isAlone ? Math.trunc(rewardOf(solution.rewards, seat)) : 0;
  }
  function merit(candidate: Candidate): number {
    const { solution } = candidate.edge;
    return solution ? rewardOf(solution.rewards, seat) : bound(candidate, -CAUTION);
  }
  const speed = ({ edge }: Candidate): number => (edge.solution ? haste(edge.solution, seat) : 0);

  const [best, ...others] = all
    .toSorted((a, b) => rank(b) - rank(a) || merit(b) - merit(a) || speed(b) - speed(a))
    .map((candidate) => estimateOf(candidate, seat));
  return [best as Estimate, ...others];
}
