// The decisions that a search has met, and what it has learned of their moves.
import type { GameType } from '../../../core/define-game.js';
import type { Seat, Tagged } from '../../../core/vocabulary.js';
import type { Rewards } from './rewards.js';
import { hasSecrets, wholeMoves } from './turn.js';

/** The end that best play leads to, and the moves until then. */
export type Solution = Readonly<{ rewards: Rewards; plies: number }>;

/** One move's record over all the secrets that its maker may hold. */
export type Pooled = { offers: number; visits: number; total: number };

export type Edge = {
  readonly move: Tagged;
  readonly pooled: Pooled | null;
  visits: number;
  /** Of the mover's rewards. */
  total: number;
  /** Known only where neither chance nor a secret has a part. */
  next: Node | null;
  solution: Solution | null;
};

/** All the decisions of one seat that look alike to a spectator. */
type Pool = { visits: number; readonly moves: Map<string, Pooled> };

export type Node = {
  readonly seat: Seat;
  /** Undefined in a game with secrets, where a node stands for many states. */
  readonly state: unknown;
  readonly pool: Pool | null;
  /** Null until a move is chosen here, which at most nodes never happens. */
  edges: readonly Edge[] | null;
  visits: number;
  solution: Solution | null;
  isOnPath: boolean;
};

/** Rough sizes. A state is taken to need a few times the length of its JSON. */
const BYTES = { most: 48e6, node: 200, edge: 150, character: 4 };

export const edgeFor = (move: Tagged, pooled: Pooled | null = null): Edge => ({
  move,
  pooled,
  visits: 0,
  total: 0,
  next: null,
  solution: null,
});

export class Nodes {
  readonly #game: GameType;
  readonly #nodes = new Map<string, Node>();
  readonly #pools = new Map<string, Pool>();
  #bytes = 0;

  constructor(game: GameType) {
    this.#game = game;
  }

  /**
   * States that `seat` cannot tell apart share a node, so no imagined player acts on another's
   * secret. Null for a new one once memory is full.
   */
  at(state: unknown, seat: Seat): Node | null {
    const game = this.#game;
    const isSecret = hasSecrets(game);
    const known = isSecret ? [game.view?.(state, seat), game.legalMoves(state, seat)] : state;
    const key = `${seat} ${JSON.stringify(known)}`;
    const found = this.#nodes.get(key);
    if (found !== undefined || this.#isFull()) return found ?? null;

    const node: Node = {
      seat,
      state: isSecret ? undefined : state,
      pool: isSecret ? this.#poolAt(state, seat) : null,
      edges: null,
      visits: 0,
      solution: null,
      isOnPath: false,
    };
    this.#nodes.set(key, node);
    this.#bytes += BYTES.node + BYTES.character * key.length;
    return node;
  }

  /** Null if they are not known yet and memory is full. */
  edgesOf(node: Node, state: unknown): readonly Edge[] | null {
    if (node.edges !== null || this.#isFull()) return node.edges;
    const { pool, seat } = node;
    const moves = wholeMoves(this.#game, state, seat);
    node.edges = moves.map((move) => edgeFor(move, pool && pooledIn(pool, move)));
    this.#bytes += BYTES.edge * moves.length;
    return node.edges;
  }

  #isFull(): boolean {
    return this.#bytes > BYTES.most;
  }

  #poolAt(state: unknown, seat: Seat): Pool {
    const key = `${seat} ${JSON.stringify(this.#game.view?.(state, null))}`;
    const pool = this.#pools.get(key) ?? { visits: 0, moves: new Map() };
    this.#pools.set(key, pool);
    return pool;
  }
}

function pooledIn({ moves }: Pool, move: Tagged): Pooled {
  const key = JSON.stringify(move);
  const pooled = moves.get(key) ?? { offers: 0, visits: 0, total: 0 };
  moves.set(key, pooled);
  return pooled;
}
