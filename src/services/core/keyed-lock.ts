import type { Peers } from '../../store/cluster/cluster.js';
import { KeyedQueue, type QueueLimits } from './keyed-queue.js';

/** Runs the tasks of one key one after another, whichever nodes they are on. */
export class KeyedLock {
  readonly #name: string;
  readonly #peers: Peers | null;
  readonly #queue: KeyedQueue;

  constructor(name: string, peers: Peers | null, limits?: QueueLimits) {
    this.#name = name;
    this.#peers = peers;
    this.#queue = new KeyedQueue(limits);
  }

  run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    return this.#queue.run(
      key,
      () => this.#peers?.exclusively(`${this.#name} ${key}`, task) ?? task(),
    );
  }
}
