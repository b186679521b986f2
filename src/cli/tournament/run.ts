import { ParlourError, type ParlourClient } from '../../client/index.js';
import { mayPass, pause } from '../../client/back-off.js';
import { isNetworkFailure } from '../network-failure.js';
import type { Progress } from './progress.js';

const RETRY_PAUSE_MS = 1_000;

/** What the parts of one `parlour tournament` share. */
export type Run = Readonly<{
  /** Sends the organiser's token, where there is one. */
  client: ParlourClient;
  token: string | undefined;
  id: string;
  url: string;
  isInProcess: boolean;
  progress: Progress;
  /** Aborts on Ctrl-C. */
  signal: AbortSignal;
}>;

const isOutage = (error: unknown): boolean =>
  error instanceof ParlourError ? mayPass(error.status) : isNetworkFailure(error);

/** Asks until the server answers: a restart may take longer than the client's own retries. */
export async function despiteOutages<Answer>(
  { progress, signal }: Run,
  ask: () => Promise<Answer>,
): Promise<Answer> {
  for (;;) {
    try {
      const answer = await ask();
      progress.setConnected(true);
      return answer;
    } catch (error) {
      if (signal.aborted || !isOutage(error)) throw error;
    }
    progress.setConnected(false);
    await pause(RETRY_PAUSE_MS, signal);
    signal.throwIfAborted();
  }
}
