import { setTimeout as sleep } from 'node:timers/promises';
import type { Monitor } from './monitor.js';

/** Background work, done from the start and then at intervals. `step` tells whether more is left. */
export class PeriodicJob {
  readonly #stopping = new AbortController();
  readonly #running: Promise<void>;

  constructor(step: () => Promise<boolean | void>, everyMs: number, monitor: Monitor) {
    this.#running = this.#run(step, everyMs, monitor);
  }

  /** Resolves once the step under way has ended. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#running;
  }

  async #run(
    step: () => Promise<boolean | void>,
    everyMs: number,
    monitor: Monitor,
  ): Promise<void> {
    const { signal } = this.#stopping;
    let isFailing = false;
    while (!signal.aborted) {
      let isMoreLeft: boolean | void = false;
      try {
        isMoreLeft = await step();
        isFailing = false;
      } catch (error) {
        // Once for an outage, and not every second of it.
        if (!isFailing) monitor.emit('fault', error);
        isFailing = true;
      }
      await sleep(isMoreLeft === true ? 0 : everyMs, undefined, { signal, ref: false }).catch(
        () => {},
      );
    }
  }
}
