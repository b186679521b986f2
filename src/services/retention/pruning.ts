// Deletes the games that ended before some time, in small commits. Tallies and ledgers stay as they are.
import { setTimeout as sleep } from 'node:timers/promises';
import { settledBefore } from '../../domain/retention/game-age.js';
import type { Cluster } from '../../store/cluster/cluster.js';
import type { Writer } from '../../store/core/database.js';
import { isOvertaken } from '../../store/moderation/game-removal.js';
import {
  pruneMarkWrite,
  type OldGame,
  type OldGameReads,
  type OldGameSteps,
} from '../../store/retention/old-games.js';
import { idBoundary } from '../core/game-ids.js';

type Needs = Readonly<{
  oldGameReads: OldGameReads;
  writer: Pick<Writer, 'write'>;
  cluster: Pick<Cluster, 'claim'>;
  /** Deletes games in one commit, and tells whoever may have them cached. */
  remove: (games: readonly OldGame[]) => Promise<void>;
  now: () => number;
}>;

type Order = Readonly<{
  endedBefore: number;
  /** Stops the work after the commit under way. */
  signal: AbortSignal;
  onPruned?: (count: number) => void;
  /** How many times as long as it worked it then rests. */
  restPerWork?: number;
}>;

// Small enough that the moves behind one commit hardly wait. A larger game goes alone, and whole.
const COMMIT_LIMITS = { games: 5, lines: 50 };

const MAX_REST_MS = 1_000;
const MAX_TRIES = 5;

/** A rematch is answered through the game before it, which therefore stays for that long. */
const isPrunable = (game: OldGame): boolean => !game.hasWaitingRematch;

function* inCommits(games: readonly OldGame[]): Generator<OldGame[], void> {
  let batch: OldGame[] = [];
  let lines = 0;
  for (const game of games) {
    const ownLines = game.version + 1 + game.chatLines;
    const isFull = batch.length === COMMIT_LIMITS.games || lines + ownLines > COMMIT_LIMITS.lines;
    if (isFull && batch.length > 0) {
      yield batch;
      [batch, lines] = [[], 0];
    }
    batch.push(game);
    lines += ownLines;
  }
  if (batch.length > 0) yield batch;
}

/** Each call rests in proportion to the work since the last one, so that play has most of the time. */
function restsBetweenWork(restPerWork: number): () => Promise<void> {
  let workingSince = performance.now();
  return async () => {
    await sleep(Math.min(restPerWork * (performance.now() - workingSince), MAX_REST_MS));
    workingSince = performance.now();
  };
}

export class Pruning {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Runs `task` unless another node or command is pruning, and then gives null. */
  async alone<Result>(task: () => Promise<Result>): Promise<Result | null> {
    // Should the claim be lost midway, two prune at once, and still no game is deleted twice.
    const claim = await this.#needs.cluster.claim('pruning');
    if (claim === null) return null;
    try {
      return await task();
    } finally {
      claim.release();
    }
  }

  /** How many games `prune` would delete. */
  async count({ endedBefore, signal }: Order): Promise<number> {
    let count = 0;
    for await (const games of this.#steps(await this.#mark(), endedBefore)) {
      if (signal.aborted) break;
      count += games.filter(isPrunable).length;
    }
    return count;
  }

  async prune({ endedBefore, signal, onPruned, restPerWork = 2 }: Order): Promise<void> {
    const mark = await this.#mark();
    let nextMark = settledBefore(endedBefore);
    const rest = restsBetweenWork(restPerWork);
    for await (const games of this.#steps(mark, endedBefore)) {
      for (const batch of inCommits(games.filter(isPrunable))) {
        await rest();
        if (signal.aborted) return;
        const gone = await this.#delete(batch, endedBefore);
        onPruned?.(gone.length);
      }
      for (const game of games)
        if (!isPrunable(game)) nextMark = Math.min(nextMark, game.createdAt);
      await rest();
      if (signal.aborted) return;
    }
    if (nextMark > mark) await this.#needs.writer.write(pruneMarkWrite(nextMark));
  }

  async #mark(): Promise<number> {
    const mark = await this.#needs.oldGameReads.mark();
    // A mark in the future was left by a wrong clock, and would hide the games of today.
    return mark > this.#needs.now() ? 0 : mark;
  }

  /** Starting at the mark spares each run what earlier ones have kept. */
  async *#steps(mark: number, endedBefore: number): OldGameSteps {
    const { oldGameReads } = this.#needs;
    const minId = idBoundary(mark);
    yield* oldGameReads.createdIn({ minId, belowId: idBoundary(endedBefore) }, endedBefore);
    if (mark > 0) yield* oldGameReads.long(minId, endedBefore);
  }

  /** Gives those that it deleted, since an admin may remove one first. */
  async #delete(games: OldGame[], endedBefore: number, tries = 1): Promise<OldGame[]> {
    const { oldGameReads, remove } = this.#needs;
    try {
      if (games.length > 0) await remove(games);
      return games;
    } catch (error) {
      if (!isOvertaken(error) || tries === MAX_TRIES) throw error;
      const ids = games.map(({ id }) => id);
      return this.#delete(await oldGameReads.among(ids, endedBefore), endedBefore, tries + 1);
    }
  }
}
