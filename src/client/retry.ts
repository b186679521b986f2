import { askedPauseMs, backOffMs, mayPass, pause } from './back-off.js';
import { Watchdog } from './watchdog.js';

export type Fetch = (request: Request) => Promise<Response>;

export type RetryOptions = Readonly<{
  /** How often a request is sent again after its first try. 5 by default. */
  retries?: number;
  /** The pause before the first retry, which doubles each time. 200 by default. */
  retryDelayMs?: number;
  /** The pause doubles up to this. 60,000 by default. */
  maxRetryDelayMs?: number;
  /** Called before the pause that precedes a request's retry. `count` is 1 for its first. */
  onRetry?: (retry: Readonly<{ count: number }>) => void;
  /** How long one try may take. 90,000 by default. */
  timeoutMs?: number;
}>;

export const DEFAULT_RETRIES: Required<Omit<RetryOptions, 'onRetry'>> = {
  retries: 5,
  retryDelayMs: 200,
  maxRetryDelayMs: 60_000,
  timeoutMs: 90_000,
};

/** A UUIDv4. `crypto.randomUUID` is missing over plain HTTP, and a package would be in every page. */
function randomKey(): string {
  const digits = crypto.getRandomValues(new Uint8Array(32));
  let next = 0;
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (slot) => {
    const digit = digits[next++] ?? 0;
    return (slot === 'x' ? digit % 16 : 8 + (digit % 4)).toString(16);
  });
}

async function wholeAnswer(send: Fetch, request: Request): Promise<Response> {
  const response = await send(request);
  // Read here, so that an answer which breaks off half way counts as lost.
  await response.clone().arrayBuffer();
  // This use also keeps `request` alive: in Node, an abort is lost once it has been collected.
  request.signal.throwIfAborted();
  return response;
}

/** Sends a request once, and gives up on an answer that takes too long. */
export function withTimeout(send: Fetch, timeoutMs: number): Fetch {
  return async (request) => {
    const watchdog = new Watchdog(request.signal);
    try {
      const copy = new Request(request.clone(), { signal: watchdog.signal });
      return await watchdog.within(timeoutMs, wholeAnswer(send, copy));
    } finally {
      watchdog.release();
    }
  };
}

/** Gives each POST an idempotency key, and sends a request again while its failure may pass. */
export function withRetries(send: Fetch, options: RetryOptions): Fetch {
  const {
    retries = DEFAULT_RETRIES.retries,
    retryDelayMs = DEFAULT_RETRIES.retryDelayMs,
    maxRetryDelayMs = DEFAULT_RETRIES.maxRetryDelayMs,
    onRetry,
  } = options;
  return async (request) => {
    if (request.method === 'POST' && !request.headers.has('idempotency-key')) {
      request.headers.set('idempotency-key', randomKey());
    }
    for (let retry = 0; ; retry += 1) {
      let askedMs = 0;
      try {
        const response = await send(request);
        if (retry >= retries || !mayPass(response.status)) return response;
        askedMs = askedPauseMs(response);
      } catch (error) {
        if (retry >= retries || request.signal.aborted) throw error;
      }
      onRetry?.({ count: retry + 1 });
      await pause(askedMs + backOffMs(retryDelayMs, retry, maxRetryDelayMs), request.signal);
      request.signal.throwIfAborted();
    }
  };
}
