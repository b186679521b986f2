// The server's process under `serve --watch`. Its arguments are the games' files.
import nodeModule, { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MessageChannel, receiveMessageOnPort, type MessagePort } from 'node:worker_threads';
import { DefinitionError } from '../../domain/games/own/faults.js';
import { StartError } from '../../http/start-error.js';
import { packageFile } from '../../package-files.js';
import { CommandError } from '../command-error.js';
import { serve } from '../serve.js';
import { isAuthorsFile } from './author-code.js';
import { loadGames } from './game-files.js';
import { initialize, load, resolve as resolveHook } from './import-hooks.js';
import type { Report } from './watch.js';

// Such as `node:`. One letter is a drive on Windows.
const OTHER_SCHEME = /^(?!file:)[a-z]{2,}:/;

const report = (message: Report): void => void process.send?.(message, undefined, {}, () => {});

function reportFile(place: string): void {
  if (OTHER_SCHEME.test(place)) return;
  const path = place.startsWith('file:') ? fileURLToPath(place) : resolve(place);
  if (isAuthorsFile(path)) report({ file: path });
}

function reportImportsTo(port: MessagePort): void {
  // Node 20 lacks registerHooks, and Node 26 warns of register.
  const { registerHooks } = nodeModule as { registerHooks?: (hooks: object) => void };
  if (registerHooks === undefined)
    return nodeModule.register(packageFile('dist/cli/own-games/import-hooks.js'), {
      data: port,
      transferList: [port],
    });
  initialize(port);
  registerHooks({ load, resolve: resolveHook });
}

async function loadAndServe(files: readonly string[]): Promise<void> {
  const { port1: imports, port2 } = new MessageChannel();
  reportImportsTo(port2);
  imports.on('message', reportFile);
  const games = await loadGames(files).finally(() => {
    // After a failure the process ends at once, so what is still on its way is read now.
    for (let next; (next = receiveMessageOnPort(imports));) reportFile(next.message as string);
    // On Node 20, the hooks do not see what CommonJS requires.
    Object.keys(createRequire(import.meta.url).cache).forEach(reportFile);
  });
  await serve(games, (url) => report({ port: new URL(url).port })).catch((error: unknown) => {
    // A board is read at each request, so only one that stops the start needs watching.
    for (const { board } of games) if (board !== undefined) reportFile(String(board));
    throw error;
  });
}

// However the watcher ends, this process follows. It may have ended during the imports above.
process.on('disconnect', () => process.kill(process.pid, 'SIGTERM'));
if (!process.connected) process.exit();

let last: Report = {};
try {
  await loadAndServe(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof CommandError || error instanceof StartError)) throw error;
  console.error(error.message);
  const isGameAtFault = error instanceof CommandError || error.cause instanceof DefinitionError;
  last = { isServerAtFault: !isGameAtFault };
}
// Reports are sent in order, so all have left once this one has.
process.send?.(last, undefined, {}, () => process.exit());
