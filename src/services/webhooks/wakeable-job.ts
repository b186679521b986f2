import type { Monitor } from '../core/monitor.js';

/** One round. It gives the time until the next, or null to rest until it is woken. */
type Step = () => Promise<number | null>;

const AFTER_FAULT_MS = 2_000;

/** Background work that runs when it is woken, and never twice at once. */
export class WakeableJob {
  readonly #step: Step;
  readonly #monitor: Monitor;
  #running: Promise<void> | null = null;
  #timer: NodeJS.Timeout | undefined;
  #endWait: (() => void) | null = null;
  #isWoken = false;
  #isFailing = false;
  #isStopped = false;

  constructor(step: Step, monitor: Monitor) {
    this.#step = step;
    this.#monitor = monitor;
  }

  wake(): void {
    if (this.#isStopped) return;
    this.#isWoken = true;
    this.#endWait?.();
    this.#running ??= this.#run();
  }

  /** For a step that serves the next wake itself. Tells whether one came within `ms`. */
  async nextWake(ms: number): Promise<boolean> {
    if (!this.#isWoken && !this.#isStopped) {
      await new Promise<void>((resolve) => {
        this.#endWait = resolve;
        this.#timer = setTimeout(resolve, Math.max(ms, 0));
      });
      clearTimeout(this.#timer);
      this.#endWait = null;
    }
    const wasWoken = this.#isWoken;
    this.#isWoken = false;
    return wasWoken;
  }

  /** Resolves once the step under way has ended. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    this.#endWait?.();
    await this.#running;
  }

  async #run(): Promise<void> {
    clearTimeout(this.#timer);
    let pauseMs: number | null;
    do {
      this.#isWoken = false;
      pauseMs = await this.#tryStep();
    } while ((this.#isWoken || pauseMs === 0) && !this.#isFailing && !this.#isStopped);
    this.#running = null;
    if (pauseMs !== null && !this.#isStopped)
      this.#timer = setTimeout(() => this.wake(), pauseMs).unref();
  }

  async #tryStep(): Promise<number | null> {
    try {
      const pauseMs = await this.#step();
      this.#isFailing = false;
      return pauseMs;
    } catch (error) {
      // An outage is reported once, and not at every try.
      if (!this.#isFailing) this.#monitor.emit('fault', error);
      this.#isFailing = true;
      return AFTER_FAULT_MS;
    }
  }
}
