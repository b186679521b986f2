// The pacing that retries, streams and long polls share. It is 0.3 kB gzipped. p-retry would add
// 1.6 kB to a client of 7 kB, and wraps a promise, so a stream would still need this.

const PASSING_STATUSES = new Set([429, 502, 503, 504]);
const MAX_ASKED_MS = 60_000;

/** Whether the same request may get a better answer later. */
export const mayPass = (status: number): boolean => PASSING_STATUSES.has(status);

export const askedPauseMs = ({ headers }: Response): number =>
  Math.min((Number(headers.get('retry-after')) || 0) * 1000, MAX_ASKED_MS);

/** Ends early when `signal` aborts. */
export function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
  if (signal?.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', done);
      resolve();
    };
    const timer = setTimeout(done, ms);
    signal?.addEventListener('abort', done);
  });
}

/** The random share keeps clients that failed together from returning together. */
export const backOffMs = (firstMs: number, failures: number, maxMs: number): number =>
  Math.min(firstMs * 2 ** Math.min(failures, 30), maxMs) * (0.5 + Math.random() / 2);
