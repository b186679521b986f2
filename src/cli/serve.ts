import { once } from 'node:events';
import { startServer } from '../http/server.js';
import { loadSettings } from './settings.js';
import { stopSignal } from './stop-signal.js';
import { tuneV8 } from './v8-tuning.js';

export async function serve(): Promise<void> {
  tuneV8();
  const stopped = once(stopSignal(), 'abort');
  const server = await startServer(loadSettings());
  console.log(`Parlour is listening on ${server.url}`);
  console.log(`API docs: ${server.url}/docs`);
  await stopped;
  await server.close();
}
