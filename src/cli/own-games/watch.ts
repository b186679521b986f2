// `serve --watch`: runs the server in a process of its own, and replaces that when a game's file changes.
// Node's own --watch loses a file that an editor saves by renaming, and one that is yet to be created.
import { fork, type ChildProcess } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { unwatchFile, watchFile } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packageFile } from '../../package-files.js';
import { CommandError } from '../command-error.js';
import { stopSignal } from '../stop-signal.js';
import { shortPath } from './author-code.js';
import { requireFile } from './game-files.js';

/** What the server's process tells its watcher. */
export type Report = Readonly<{ file?: string; port?: string; isServerAtFault?: boolean }>;

const SERVER = packageFile('dist/cli/own-games/watched-server.js');

const POLL_MS = 200;

// Longer than a server takes to close. Rules that loop for ever keep it from hearing a signal.
const KILL_AFTER_MS = 6_000;

/** Polls by path, which also works through renames and in a container's mounted folder. */
class WatchedFiles extends EventEmitter<{ change: [path: string] }> {
  readonly #paths = new Set<string>();

  add(path: string): void {
    if (this.#paths.has(path)) return;
    this.#paths.add(path);
    watchFile(path, { interval: POLL_MS }, (now, before) => {
      // A file that is missing from the start is reported once, as unchanged.
      if (now.ctimeMs !== before.ctimeMs || now.ino !== before.ino || now.size !== before.size)
        this.emit('change', path);
    });
  }

  close(): void {
    for (const path of this.#paths) unwatchFile(path);
  }
}

async function stop(server: ChildProcess, ended: Promise<unknown>): Promise<void> {
  server.kill('SIGTERM');
  const timer = setTimeout(() => server.kill('SIGKILL'), KILL_AFTER_MS);
  await ended;
  clearTimeout(timer);
}

export async function serveAndWatch(files: readonly string[]): Promise<void> {
  if (files.length === 0) throw new CommandError('--watch needs --game, and the file to watch.');
  files.forEach(requireFile);
  const stopping = stopSignal();
  const stopped = once(stopping, 'abort').then(() => null);
  const watched = new WatchedFiles();
  for (const file of files) watched.add(resolve(file));
  // With PORT=0, every later server takes the port that the first was given.
  let port: string | undefined;

  while (!stopping.aborted) {
    const changed = once(watched, 'change').then(([path]) => path as string);
    const server = fork(SERVER, files, { env: { ...process.env, ...(port && { PORT: port }) } });
    let isHopeless = false;
    server.on('message', (report: Report) => {
      if (report.file !== undefined) watched.add(report.file);
      port ??= report.port;
      // No edit of a game frees a port or mends a setting.
      isHopeless = port === undefined && report.isServerAtFault === true;
    });
    const ended = once(server, 'close').then(() => undefined);

    const hasEnded = (await Promise.race([stopped, changed, ended])) === undefined;
    if (isHopeless) {
      process.exitCode = 1;
      break;
    }
    if (hasEnded && !stopping.aborted) console.error('The server is down until the next change.');
    const path = await Promise.race([stopped, changed]);
    if (path !== null) console.log(`${shortPath(path)} has changed. Starting anew.`);
    // One save may write several files, and each should have been polled before the next start.
    await Promise.all([stop(server, ended), path !== null && sleep(POLL_MS)]);
  }
  watched.close();
}
