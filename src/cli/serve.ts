import { startServer } from '../http/server.js';
import { loadSettings } from './settings.js';
import { tuneV8 } from './v8-tuning.js';

/** Resolves on the first signal. Later ones are ignored: npm passes Ctrl-C on a second time. */
const stopSignal = (): Promise<void> =>
  new Promise((resolve) => {
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
  });

export async function serve(): Promise<void> {
  tuneV8();
  const stopped = stopSignal();
  const server = await startServer(loadSettings());
  console.log(`Parlour is listening on ${server.url}`);
  console.log(`API docs: ${server.url}/docs`);
  await stopped;
  await server.close();
}
