// Monte Carlo tree search below the seat's own move: UCT, which also solves what it can.
import type { Seat } from '../../../core/vocabulary.js';
import { Nodes, type Edge, type Node, type Solution } from './nodes.js';
import { rewardOf, type Rewards } from './rewards.js';
import type { Simulation } from './simulation.js';
import { Tally } from './tally.js';

/** In standard deviations of the rewards, so that it suits any game's scale. */
const EXPLORATION = 1;
const LEAST_DEVIATION = 0.02;

/** Playouts from a node before moves are chosen there. Few trials meet again after a draw. */
const PLAYOUTS_FIRST = { certain: 1, afterChance: 30, pooled: 1 };

/** As how many visits of its own a move's pooled record counts. */
const POOL_WEIGHT = 5;

const MAX_DEPTH = 200;

export class Tree {
  readonly #simulation: Simulation;
  readonly #seat: Seat;
  readonly #nodes: Nodes;
  readonly #rewards = new Tally();

  constructor(simulation: Simulation, seat: Seat) {
    this.#simulation = simulation;
    this.#seat = seat;
    this.#nodes = new Nodes(simulation.game);
  }

  /** The seat's reward in one game that starts with its move `edge`. Null if time runs out. */
  runTrial(edge: Edge, trial: number): number | null {
    const state = this.#simulation.begin(trial);
    this.#simulation.step(this.#seat);
    const rewards = this.#follow(edge, state, this.#seat, 0);
    if (rewards === null) return null;
    const reward = rewardOf(rewards, this.#seat);
    this.#rewards.add(reward);
    return reward;
  }

  #follow(edge: Edge, before: unknown, mover: Seat, depth: number): Rewards | null {
    const simulation = this.#simulation;
    if (edge.next === null) {
      const { draws } = simulation;
      const isCertain = (): boolean => !simulation.hasSecrets && simulation.draws === draws;
      const state = simulation.after(before, edge.move, mover);
      const ending = simulation.ending(state);
      if (ending !== null) {
        if (isCertain()) edge.solution = { rewards: ending, plies: 1 };
        return ending;
      }
      const seat = simulation.moverIn(state);
      const node = this.#nodes.at(state, seat);
      if (node === null) return simulation.playOut(state, seat);
      if (!isCertain()) {
        const playouts = PLAYOUTS_FIRST[node.pool ? 'pooled' : 'afterChance'];
        return this.#visit(node, state, playouts, depth + 1);
      }
      edge.next = node;
    }
    const { next } = edge;
    const rewards = this.#visit(next, next.state, PLAYOUTS_FIRST.certain, depth + 1);
    if (next.solution) edge.solution = { ...next.solution, plies: next.solution.plies + 1 };
    return rewards;
  }

  #visit(node: Node, state: unknown, playoutsFirst: number, depth: number): Rewards | null {
    if (node.solution) return node.solution.rewards;
    const { seat, pool } = node;
    // A position that comes round again would be left by the same move for ever.
    const isLeaf = (pool ?? node).visits < playoutsFirst || node.isOnPath || depth > MAX_DEPTH;
    const edges = isLeaf ? null : this.#nodes.edgesOf(node, state);
    node.visits += 1;
    if (pool) pool.visits += 1;
    if (edges === null) return this.#simulation.playOut(state, seat);

    this.#simulation.step(seat);
    const edge = this.#mostPromising(node, edges);
    node.isOnPath = true;
    const rewards = this.#follow(edge, state, seat, depth);
    node.isOnPath = false;
    if (rewards === null) return null;
    for (const record of edge.pooled ? [edge, edge.pooled] : [edge]) {
      record.visits += 1;
      record.total += rewardOf(rewards, seat);
    }

    const solved = this.#bestSolution(edges, seat);
    if (solved === null) return rewards;
    const sure = rewardOf(solved.rewards, seat);
    if (this.#simulation.isWin(sure) || edges.every(({ solution }) => solution !== null))
      node.solution = solved;
    // Solved moves are not tried again, but the mover would still take one that is better.
    const isPreferred = edge.solution === null && sure > edge.total / edge.visits;
    return node.solution || isPreferred ? solved.rewards : rewards;
  }

  /** Among the unsolved moves, of which an unsolved node has one. Ties fall at random. */
  #mostPromising(node: Node, edges: readonly Edge[]): Edge {
    const exploration = EXPLORATION * Math.max(this.#rewards.deviation, LEAST_DEVIATION);
    const logVisits = Math.log(node.visits);
    const first = this.#simulation.anyBelow(edges.length);
    let best = edges[first] as Edge;
    let bestBound = -Infinity;
    for (let offset = 0; offset < edges.length; offset += 1) {
      const edge = edges[(first + offset) % edges.length] as Edge;
      if (edge.solution) continue;
      if (edge.pooled) edge.pooled.offers += 1;
      const bound = upperBound(edge, logVisits, exploration);
      if (bound > bestBound) [best, bestBound] = [edge, bound];
    }
    return best;
  }

  /** A mover with equal ends to choose from is taken to pick the worst for the searching seat. */
  #bestSolution(edges: readonly Edge[], mover: Seat): Solution | null {
    let best: Solution | null = null;
    for (const { solution } of edges) {
      if (solution === null) continue;
      const gain =
        best === null ||
        (rewardOf(solution.rewards, mover) - rewardOf(best.rewards, mover) ||
          rewardOf(best.rewards, this.#seat) - rewardOf(solution.rewards, this.#seat) ||
          haste(solution, mover) - haste(best, mover)) > 0;
      if (gain) best = solution;
    }
    return best;
  }
}

/** Higher for a good end that comes sooner, and for a bad one that comes later. */
export const haste = ({ rewards, plies }: Solution, seat: Seat): number =>
  rewardOf(rewards, seat) > 0 ? -plies : plies;

/**
 * UCB1. With secrets a seat's very view seldom comes up twice, so its moves start from their pooled
 * records. Without those, imagined opponents would play at random.
 */
function upperBound(edge: Edge, logVisits: number, exploration: number): number {
  const { pooled } = edge;
  if ((pooled ?? edge).visits === 0) return Infinity;
  let { visits, total } = edge;
  if (pooled) {
    const bonus = exploration * Math.sqrt(Math.log(pooled.offers) / pooled.visits);
    total += POOL_WEIGHT * (pooled.total / pooled.visits + bonus);
    visits += POOL_WEIGHT;
  }
  return total / visits + exploration * Math.sqrt(logVisits / visits);
}
