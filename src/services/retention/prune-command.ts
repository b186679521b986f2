// Pruning from a process of its own, with or without a running server.
import pRetry, { type Options as RetryOptions } from 'p-retry';
import { StoreUnavailableError } from '../../store/core/errors.js';
import type { Write } from '../../store/core/statement.js';
import { openForCommand } from '../../store/maintenance.js';
import { gameRemovalWrite } from '../../store/moderation/game-removal.js';
import { OldGameReads } from '../../store/retention/old-games.js';
import { logLineWrite } from '../moderation/log-line.js';
import { Pruning } from './pruning.js';

export type PruneProgress = Readonly<{ found: number; pruned: number }>;

type PruneOrder = Readonly<{
  endedBefore: number;
  isDryRun: boolean;
  signal: AbortSignal;
  onProgress?: (progress: PruneProgress) => void;
}>;

// A busy server can keep its SQLite file from another writer for a while.
const WHILE_BUSY: RetryOptions = {
  retries: 10,
  minTimeout: 100,
  factor: 1,
  shouldRetry: ({ error }) => error instanceof StoreUnavailableError,
};

/** Null if a node or another command is pruning. */
export async function pruneDatabase(
  databaseUrl: string,
  { endedBefore, isDryRun, signal, onProgress }: PruneOrder,
): Promise<PruneProgress | null> {
  const database = await openForCommand(databaseUrl);
  const { reader, writer, cluster } = database;
  const write = (rows: Write): Promise<void> => pRetry(() => writer.write(rows), WHILE_BUSY);
  const pruning = new Pruning({
    oldGameReads: new OldGameReads(reader),
    writer: { write },
    cluster,
    remove: (games) =>
      write([...gameRemovalWrite(games), ...games.flatMap(({ id }) => cluster.tell(id))]),
    now: Date.now,
  });

  async function run(): Promise<PruneProgress> {
    const found = await pruning.count({ endedBefore, signal });
    let pruned = 0;
    if (isDryRun || signal.aborted) return { found, pruned };
    // Before any deletion, so that a run that is killed is in the log too.
    const facts = { endedBefore: new Date(endedBefore).toISOString(), games: found };
    await write(logLineWrite({ adminId: null, action: 'prune', facts }, Date.now()));
    const onPruned = (count: number): void => {
      pruned += count;
      onProgress?.({ found, pruned });
    };
    onPruned(0);
    await pruning.prune({ endedBefore, signal, onPruned });
    return { found, pruned };
  }

  try {
    return await (isDryRun ? run() : pruning.alone(run));
  } finally {
    await database.close();
  }
}
