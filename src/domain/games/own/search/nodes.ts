// The decisions that a search has met, and what it has learned of their moves.
import type { GameType } from '../../../core/define-game.js';
import { hidesState } from '../../../core/game-defaults.js';
import type { Seat, Tagged } from '../../../core/vocabulary.js';
import type { Rewards } from './rewards.js';
import { movesToTry } from './turn.js';

/** The end that best play leads to, and the moves until then. */
export type Solution = Readonly<{ rewards: Rewards; plies: number }>;

/** `total` is of the mover's rewards. */
export type Results = { visits: number; total: number };

export type Edge = Results & {
  readonly move: Tagged;
  /** Its share of the exploring. */
  readonly prior: number;
  /** How often it could have been chosen. With secrets, that is not at every visit of its node. */
  offers: number;
  /** Known only where neither chance nor a secret has a part. */
  next: Node | null;
  solution: Solution | null;
};

/** One seat's decision in a state or, with secrets, in all that look alike to a spectator. */
export type Node = Results & {
  readonly seat: Seat;
  /** Undefined in a game with secrets. */
  readonly state: unknown;
  /** Null in a game with secrets, and until a move is chosen here, which at most nodes never is. */
  edges: readonly Edge[] | null;
  readonly secrets: Secrets | null;
  solution: Solution | null;
  isOnPath: boolean;
};

/** How a node's moves did for a mover with one view, such as one hand of cards. */
export type ViewResults = { visits: number; readonly byEdge: Map<Edge, Results> };

/** What at a node depends on the mover's secrets. The keys are JSON. */
type Secrets = Readonly<{
  edgeByMove: Map<string, Edge>;
  edgesByMoves: Map<string, readonly Edge[]>;
  resultsByView: Map<string, ViewResults>;
}>;

/** Rough sizes. A state is taken to need a few times the length of its JSON. */
const BYTES = { most: 48e6, entry: 400, edge: 150, results: 60, character: 3 };

export const edgeFor = (move: Tagged, prior = 1): Edge => ({
  move,
  prior,
  offers: 0,
  visits: 0,
  total: 0,
  next: null,
  solution: null,
});

/** Once its memory is full, it gives null for whatever is new. */
export class Nodes {
  readonly #game: GameType;
  readonly #nodes = new Map<string, Node>();
  #bytes = 0;

  constructor(game: GameType) {
    this.#game = game;
  }

  at(state: unknown, seat: Seat): Node | null {
    const isSecret = hidesState(this.#game);
    const key = `${seat} ${JSON.stringify(isSecret ? this.#game.view?.(state, null) : state)}`;
    return this.#entry(this.#nodes, key, () => ({
      seat,
      state: isSecret ? undefined : state,
      edges: null,
      secrets: isSecret
        ? { edgeByMove: new Map(), edgesByMoves: new Map(), resultsByView: new Map() }
        : null,
      visits: 0,
      total: 0,
      solution: null,
      isOnPath: false,
    }));
  }

  /** Those of the moves that are legal in `state`. */
  edgesOf(node: Node, state: unknown): readonly Edge[] | null {
    const { secrets, seat } = node;
    if (secrets === null) {
      if (node.edges === null && !this.#isFull())
        node.edges = this.#newEdges(movesToTry(this.#game, state, seat));
      return node.edges;
    }
    const moves = movesToTry(this.#game, state, seat);
    return this.#entry(secrets.edgesByMoves, JSON.stringify(moves), () =>
      this.#newEdges(moves).map((fresh) => {
        const key = JSON.stringify(fresh.move);
        const edge = secrets.edgeByMove.get(key) ?? fresh;
        secrets.edgeByMove.set(key, edge);
        return edge;
      }),
    );
  }

  /** By the mover's view and no more, so that no imagined player acts on another's secret. */
  viewResultsOf({ secrets, seat }: Node, state: unknown): ViewResults | null {
    if (secrets === null || this.#isFull()) return null;
    this.#bytes += BYTES.results;
    const key = JSON.stringify(this.#game.view?.(state, seat));
    return this.#entry(secrets.resultsByView, key, () => ({ visits: 0, byEdge: new Map() }));
  }

  #isFull(): boolean {
    return this.#bytes > BYTES.most;
  }

  /** Each type of move gets an equal share, so that one "pass" is not lost among a hundred bids. */
  #newEdges(moves: readonly Tagged[]): Edge[] {
    this.#bytes += BYTES.edge * moves.length;
    const counts = new Map<string, number>();
    for (const { type } of moves) counts.set(type, (counts.get(type) ?? 0) + 1);
    return moves.map((move) => edgeFor(move, 1 / counts.size / (counts.get(move.type) ?? 1)));
  }

  #entry<Value>(entries: Map<string, Value>, key: string, create: () => Value): Value | null {
    const found = entries.get(key);
    if (found !== undefined || this.#isFull()) return found ?? null;
    const created = create();
    entries.set(key, created);
    this.#bytes += BYTES.entry + BYTES.character * key.length;
    return created;
  }
}
