import { startServer as listen } from '../http/server.js';
import { serverSettings } from './options.js';
import type { RunningServer, ServerOptions } from './types.js';

/** Does what `parlour serve` does, but leaves signals and the process to the caller. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  return listen(serverSettings(options));
}
