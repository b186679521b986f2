export type Fetch = (request: Request) => Promise<Response>;

export type RetryOptions = Readonly<{
  /** How often a request is sent again after its first try. 5 by default. */
  retries?: number;
  /** The pause before the first retry, which doubles each time. 200 by default. */
  retryDelayMs?: number;
  /** How long one try may take. 90,000 by default. */
  timeoutMs?: number;
}>;

const PASSING_STATUSES = new Set([429, 502, 503, 504]);
const MAX_PAUSE_MS = 60_000;

/** A UUIDv4. `crypto.randomUUID` is missing on pages served over plain HTTP. */
function randomKey(): string {
  const digits = crypto.getRandomValues(new Uint8Array(32));
  let next = 0;
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (slot) => {
    const digit = digits[next++] ?? 0;
    return (slot === 'x' ? digit % 16 : 8 + (digit % 4)).toString(16);
  });
}

const pause = (ms: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, Math.min(ms, MAX_PAUSE_MS)));

/** Gives each POST an idempotency key, and sends a request again while its failure may pass. */
export function withRetries(send: Fetch, options: RetryOptions): Fetch {
  const { retries = 5, retryDelayMs = 200, timeoutMs = 90_000 } = options;

  async function tryOnce(request: Request): Promise<Response> {
    const signal = AbortSignal.any([request.signal, AbortSignal.timeout(timeoutMs)]);
    const response = await send(new Request(request.clone(), { signal }));
    // Read here, so that an answer which breaks off half way is retried too.
    await response.clone().arrayBuffer();
    return response;
  }

  return async (request) => {
    if (request.method === 'POST' && !request.headers.has('idempotency-key')) {
      request.headers.set('idempotency-key', randomKey());
    }
    for (let retry = 0; ; retry += 1) {
      let askedPauseMs = 0;
      try {
        const response = await tryOnce(request);
        if (retry >= retries || !PASSING_STATUSES.has(response.status)) return response;
        askedPauseMs = (Number(response.headers.get('retry-after')) || 0) * 1000;
      } catch (error) {
        if (retry >= retries || request.signal.aborted) throw error;
      }
      // The random share keeps clients that failed together from returning together.
      await pause(askedPauseMs + retryDelayMs * 2 ** retry * (0.5 + Math.random() / 2));
    }
  };
}
