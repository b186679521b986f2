import { setTimeout as sleep } from 'node:timers/promises';
import type { Monitor } from './monitor.js';

/**
 * One round of a job. True says that more is left, and the next round then follows at once.
 * A long round ends early once `stopping` is aborted.
 */
type Step = (stopping: AbortSignal) => Promise<boolean | void>;

/** Background work, done `firstAfterMs` after the start and then at intervals. */
export class PeriodicJob {
  readonly #step: Step;
  readonly #everyMs: number;
  readonly #firstAfterMs: number;
  readonly #stopping = new AbortController();
  #running: Promise<void> | undefined;

  constructor(step: Step, everyMs: number, firstAfterMs = 0) {
    this.#step = step;
    this.#everyMs = everyMs;
    this.#firstAfterMs = firstAfterMs;
  }

  start(monitor: Monitor): void {
    this.#running = this.#run(monitor);
  }

  /** Resolves once the step under way has ended. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#running;
  }

  async #run(monitor: Monitor): Promise<void> {
    const { signal } = this.#stopping;
    let isFailing = false;
    if (this.#firstAfterMs > 0) await this.#pause(this.#firstAfterMs);
    while (!signal.aborted) {
      let isMoreLeft: boolean | void = false;
      try {
        isMoreLeft = await this.#step(signal);
        isFailing = false;
      } catch (error) {
        // An outage is reported once, and not every second of it.
        if (!isFailing) monitor.emit('fault', error);
        isFailing = true;
      }
      await this.#pause(isMoreLeft === true ? 0 : this.#everyMs);
    }
  }

  #pause(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.#stopping.signal, ref: false }).catch(() => {});
  }
}
