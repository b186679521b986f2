import { refuseInGameModule } from './game-module-guard.js';
import type { RunningServer, ServerOptions } from './types.js';

/** Does what `parlour serve` does, but leaves signals and the process to the caller. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  refuseInGameModule('startServer');
  // Loaded only now, since each of the bots' threads imports `parlour` with a game's module.
  const { serverSettings } = await import('./options.js');
  const settings = serverSettings(options);
  const { startServer: listen } = await import('../http/server.js');
  return listen(settings);
}
