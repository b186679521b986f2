// Which move an imagined player tries next, and what they learn from it.
import type { Edge, Results, ViewResults } from './nodes.js';

/** As how many visits with the mover's own view a move's results over all views count. */
const POOLED_WEIGHT = 5;

/**
 * PUCT, among the unsolved edges. A move starts from the mean of all moves here. A tie goes to the
 * first edge from the index `first` on.
 */
export function mostPromising(
  node: Results,
  edges: readonly Edge[],
  own: ViewResults | null,
  exploration: number,
  first: number,
): Edge {
  const usual = node.total / node.visits;
  let best = edges[first] as Edge;
  let bestBound = -Infinity;
  for (let offset = 0; offset < edges.length; offset += 1) {
    const edge = edges[(first + offset) % edges.length] as Edge;
    if (edge.solution) continue;
    edge.offers += 1;
    const curiosity = exploration * edge.prior;
    let bound = (edge.total + usual + curiosity * Math.sqrt(edge.offers)) / (edge.visits + 1);
    if (own !== null) {
      // The very same view seldom comes up twice. Without the others, opponents would play at random.
      const results = own.byEdge.get(edge);
      const total = POOLED_WEIGHT * bound + (results?.total ?? 0);
      bound =
        (total + curiosity * Math.sqrt(own.visits)) / (POOLED_WEIGHT + (results?.visits ?? 0));
    }
    if (bound > bestBound) [best, bestBound] = [edge, bound];
  }
  return best;
}

export function learn(edge: Edge, own: ViewResults | null, reward: number): void {
  edge.visits += 1;
  edge.total += reward;
  if (own === null) return;
  const { visits = 0, total = 0 } = own.byEdge.get(edge) ?? {};
  own.byEdge.set(edge, { visits: visits + 1, total: total + reward });
  own.visits += 1;
}
