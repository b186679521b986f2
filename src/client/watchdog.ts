/** A signal for one request, which aborts with the caller's, or when a wait takes too long. */
export class Watchdog {
  readonly #controller = new AbortController();
  readonly #caller: AbortSignal | undefined;
  readonly #relay = (): void => this.#controller.abort(this.#caller?.reason);
  readonly signal: AbortSignal = this.#controller.signal;

  constructor(caller: AbortSignal | undefined) {
    this.#caller = caller;
    if (caller?.aborted) this.#relay();
    else caller?.addEventListener('abort', this.#relay);
  }

  /** `pending` must be something that `signal` cuts short. */
  async within<Result>(limitMs: number, pending: Promise<Result>): Promise<Result> {
    const timer = setTimeout(
      () => this.#controller.abort(new DOMException('The server is silent.', 'TimeoutError')),
      limitMs,
    );
    try {
      return await pending;
    } finally {
      clearTimeout(timer);
    }
  }

  release(): void {
    this.#caller?.removeEventListener('abort', this.#relay);
  }
}
