import { once } from 'node:events';
import type { GameType } from '../domain/core/define-game.js';
import { withoutControls } from '../domain/core/text.js';
import { startServer } from '../http/server.js';
import { withPlace } from './own-games/author-code.js';
import { loadSettings } from './settings.js';
import { stopSignal } from './stop-signal.js';
import { tuneV8ForRequests, tuneV8ForStart } from './v8-tuning.js';

// Prisma compiles each query at its first run, and the first callers would wait for the clean-ups'.
const FIRST_CLEAN_UP_AFTER_MS = 1_000;

/** An author would not find it among the log's lines of JSON. */
function printFault(error: unknown): void {
  if (error instanceof Error) console.error(withoutControls(withPlace(error)));
}

export async function serve(
  games: readonly GameType[],
  onListening?: (url: string) => void,
): Promise<void> {
  tuneV8ForStart();
  const stopped = once(stopSignal(), 'abort');
  const onFault = games.length > 0 ? printFault : undefined;
  const server = await startServer({
    ...loadSettings(),
    games,
    onFault,
    firstCleanUpAfterMs: FIRST_CLEAN_UP_AFTER_MS,
  });
  tuneV8ForRequests();
  onListening?.(server.url);
  console.log(`Parlour is listening on ${server.url}`);
  console.log(`API docs: ${server.url}/docs`);
  for (const { title, type } of games) console.log(`${title}: ${server.url}/${type}`);
  await stopped;
  await server.close();
}
