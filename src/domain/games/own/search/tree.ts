// Monte Carlo tree search below the seat's own move. It also solves what it can.
import type { Seat } from '../../../core/vocabulary.js';
import { Nodes, type Edge, type Node } from './nodes.js';
import { rewardOf, type Rewards } from './rewards.js';
import { learn, mostPromising } from './selection.js';
import type { Simulation } from './simulation.js';
import { bestSolution } from './solutions.js';
import { Tally } from './tally.js';

/** In standard deviations of the rewards, so that it suits any game's scale. */
const EXPLORATION = 3;
const LEAST_DEVIATION = 0.02;

/** Playouts from a node that chance led to, before moves are chosen there. Sooner adds only noise. */
const PLAYOUTS_AFTER_CHANCE = 300;

/** It bounds the call stack. */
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

  /** Of the seat's rewards so far. */
  get deviation(): number {
    return Math.max(this.#rewards.deviation, LEAST_DEVIATION);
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
      const state = simulation.after(before, edge.move, mover);
      const ending = simulation.ending(state);
      if (ending !== null) {
        if (simulation.isCertainSince(draws)) edge.solution = { rewards: ending, plies: 1 };
        return ending;
      }
      const seat = simulation.moverIn(state);
      const node = this.#nodes.at(state, seat);
      if (node === null) return simulation.playOut(state, seat);
      if (!simulation.isCertainSince(draws)) {
        const playoutsFirst = simulation.draws === draws ? 1 : PLAYOUTS_AFTER_CHANCE;
        return this.#visit(node, state, playoutsFirst, depth + 1);
      }
      edge.next = node;
    }
    const { next } = edge;
    const rewards = this.#visit(next, next.state, 1, depth + 1);
    if (next.solution) edge.solution = { ...next.solution, plies: next.solution.plies + 1 };
    return rewards;
  }

  #visit(node: Node, state: unknown, playoutsFirst: number, depth: number): Rewards | null {
    if (node.solution) return node.solution.rewards;
    // A position that comes round again would be left by the same move for ever.
    const isLeaf = node.visits < playoutsFirst || node.isOnPath || depth > MAX_DEPTH;
    const edges = isLeaf ? null : this.#nodes.edgesOf(node, state);
    const rewards = edges
      ? this.#descend(node, edges, state, depth)
      : this.#simulation.playOut(state, node.seat);
    if (rewards !== null) {
      node.visits += 1;
      node.total += rewardOf(rewards, node.seat);
    }
    return rewards;
  }

  #descend(node: Node, edges: readonly Edge[], state: unknown, depth: number): Rewards | null {
    const { seat } = node;
    this.#simulation.step(seat);
    const own = this.#nodes.viewResultsOf(node, state);
    const first = this.#simulation.anyBelow(edges.length);
    const edge = mostPromising(node, edges, own, EXPLORATION * this.deviation, first);
    node.isOnPath = true;
    const rewards = this.#follow(edge, state, seat, depth);
    node.isOnPath = false;
    if (rewards === null) return null;
    learn(edge, own, rewardOf(rewards, seat));

    const solved = bestSolution(edges, seat, this.#seat);
    if (solved === null) return rewards;
    const sure = rewardOf(solved.rewards, seat);
    if (this.#simulation.isWin(sure) || edges.every(({ solution }) => solution !== null))
      node.solution = solved;
    // Solved moves are not tried again, but the mover would still take one that is better.
    const isPreferred = edge.solution === null && sure > edge.total / edge.visits;
    return node.solution || isPreferred ? solved.rewards : rewards;
  }
}
