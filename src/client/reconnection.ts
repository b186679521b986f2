import { ParlourError } from './answers.js';
import { backOffMs, mayPass, pause } from './back-off.js';
import type { LiveOptions } from './types.js';

const MAX_PAUSE_MS = 10_000;

/** Paces the tries of something that never gives up, and tells the caller how it stands. */
export class Reconnection {
  readonly signal: AbortSignal | undefined;
  readonly #firstPauseMs: number;
  readonly #tell: LiveOptions['onConnection'];
  #failures = 0;
  #isConnected = false;

  constructor(firstPauseMs: number, { signal, onConnection }: LiveOptions) {
    this.signal = signal;
    this.#firstPauseMs = firstPauseMs;
    this.#tell = onConnection;
  }

  get isStopped(): boolean {
    return this.signal?.aborted ?? false;
  }

  connected(): void {
    if (this.#isConnected) return;
    this.#isConnected = true;
    this.#tell?.({ state: 'connected' });
  }

  /** Apart from `connected`, so that a server which accepts and hangs up is not hammered. */
  progressed(): void {
    this.#failures = 0;
  }

  /** Waits until it is time for the next try. Throws `cause` if no try can do better. */
  async recoverFrom(cause: unknown): Promise<void> {
    if (this.isStopped) return;
    const isRefusal = cause instanceof ParlourError;
    if (isRefusal && !mayPass(cause.status)) throw cause;
    const retryInMs =
      (isRefusal ? cause.retryAfterMs : 0) +
      backOffMs(this.#firstPauseMs, this.#failures, MAX_PAUSE_MS);
    this.#failures += 1;
    this.#isConnected = false;
    this.#tell?.({ state: 'reconnecting', cause, retryInMs });
    await pause(retryInMs, this.signal);
  }
}
