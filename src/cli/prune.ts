import { isStoreFailure, StoreOpenError } from '../services/maintenance.js';
import { pruneDatabase, type PruneProgress } from '../services/retention/prune-command.js';
import { ageOf } from './age.js';
import { CLEAR_LINE } from './clear-line.js';
import { CommandError } from './command-error.js';
import { loadSettings } from './settings.js';
import { stopSignal } from './stop-signal.js';

export type PruneOptions = Readonly<{ olderThan: string; dryRun?: true }>;

const SHOW_EVERY_MS = { terminal: 200, log: 5_000 };

const counted = (count: number): string => count.toLocaleString('en');
const games = (count: number): string => `${counted(count)} ${count === 1 ? 'game' : 'games'}`;

/** On standard error: one line that is rewritten on a terminal, and a line now and then in a log. */
function progressPrinter(): (progress: PruneProgress) => void {
  const { isTTY } = process.stderr;
  let shownAt = -Infinity;
  return ({ found, pruned }) => {
    if (found === 0 || performance.now() - shownAt < SHOW_EVERY_MS[isTTY ? 'terminal' : 'log'])
      return;
    shownAt = performance.now();
    const line = `Pruning: ${counted(pruned)} of ${games(found)}`;
    process.stderr.write(isTTY ? CLEAR_LINE + line : `${line}\n`);
  };
}

function explained(error: unknown): unknown {
  if (error instanceof StoreOpenError) return new CommandError(error.message);
  if (!isStoreFailure(error)) return error;
  const cause = (error as Error).message.trim().split('\n').at(-1);
  return new CommandError(`The database failed (${cause}). Run this again to prune the rest.`);
}

export async function prune({ olderThan, dryRun }: PruneOptions): Promise<void> {
  const endedBefore = Date.now() - ageOf(olderThan);
  const signal = stopSignal();
  const order = { endedBefore, isDryRun: dryRun === true, signal, onProgress: progressPrinter() };
  const result = await pruneDatabase(loadSettings().databaseUrl, order)
    .catch((error: unknown) => {
      throw explained(error);
    })
    .finally(() => {
      if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
    });

  if (result === null)
    throw new CommandError('A server or another command is pruning now. Try again later.');
  if (signal.aborted)
    throw new CommandError(`Stopped after ${games(result.pruned)}. Run this again for the rest.`);
  const which = `that ended before ${new Date(endedBefore).toISOString()}`;
  console.log(
    dryRun
      ? `Would prune ${games(result.found)} ${which}. Nothing was changed.`
      : `Pruned ${games(result.pruned)} ${which}.`,
  );
}
