import type { Cluster } from '../../store/cluster/cluster.js';
import { KeyedQueue, type QueueLimits } from './keyed-queue.js';

/** Runs the tasks of one key one after another, whichever nodes they are on. */
export class KeyedLock {
  readonly #cluster: Cluster;
  readonly #queue: KeyedQueue;

  constructor(cluster: Cluster, limits?: QueueLimits) {
    this.#cluster = cluster;
    this.#queue = new KeyedQueue(limits);
  }

  /** Keys are the whole cluster's, so each begins with what it is a key of, such as `wallet`. */
  run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    return this.#queue.run(key, () => this.#cluster.exclusively(key, task));
  }

  /** Takes the keys in sorted order, or two tasks could each wait for the other. */
  runWithAll<Result>(keys: readonly string[], task: () => Promise<Result>): Promise<Result> {
    const [first, ...rest] = [...new Set(keys)].sort();
    return first === undefined ? task() : this.run(first, () => this.runWithAll(rest, task));
  }
}
