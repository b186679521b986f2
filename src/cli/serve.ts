import { once } from 'node:events';
import type { GameType } from '../domain/core/define-game.js';
import { startServer } from '../http/server.js';
import { loadSettings } from './settings.js';
import { stopSignal } from './stop-signal.js';
import { tuneV8 } from './v8-tuning.js';

export async function serve(
  games: readonly GameType[],
  onListening?: (url: string) => void,
): Promise<void> {
  tuneV8();
  const stopped = once(stopSignal(), 'abort');
  const server = await startServer({ ...loadSettings(), games });
  onListening?.(server.url);
  console.log(`Parlour is listening on ${server.url}`);
  console.log(`API docs: ${server.url}/docs`);
  for (const { title, type } of games) console.log(`${title}: ${server.url}/${type}`);
  await stopped;
  await server.close();
}
