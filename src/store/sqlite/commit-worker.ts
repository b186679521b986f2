// The thread that holds the writing connection.
import {
  parentPort,
  receiveMessageOnPort,
  workerData,
  type MessagePort,
} from 'node:worker_threads';
import { WriteDecoder, type EncodedWrites } from './encoded-writes.js';
import { deferCheckpoints } from './checkpoints.js';
import { sqliteCommit } from './commit.js';
import { Sqlite } from './driver.js';
import { makeDurable } from './durability.js';
import { whileLogExists } from './log-guard.js';
import type { Write } from '../core/statement.js';
import type { CommitResult } from './writer.js';

// How long to wait where another program, such as the sqlite3 shell, is writing.
const BUSY_TIMEOUT_MS = 1_000;

const database = new Sqlite(workerData as string, {
  fileMustExist: true,
  timeout: BUSY_TIMEOUT_MS,
});
makeDurable(database);
// SQLite's own default of 2 MB. The driver's 16 MB make no write faster, since the system caches too.
database.pragma('cache_size = -2000');
const commit = whileLogExists(database, sqliteCommit(database));
const checkpointIfDue = deferCheckpoints(database);
const decoder = new WriteDecoder();

type Message = EncodedWrites | 'close';

function serve(port: MessagePort, first: Message): void {
  const writes: Write[] = [];
  let message: Message | undefined = first;
  while (message !== undefined && message !== 'close') {
    writes.push(...decoder.decode(message));
    message = receiveMessageOnPort(port)?.message as Message | undefined;
  }

  if (writes.length > 0) {
    const startedAt = performance.now();
    const failures = commit(writes);
    port.postMessage({
      failures,
      seconds: (performance.now() - startedAt) / 1000,
    } satisfies CommitResult);
    // Only after a stored write, which shows that the log is still this database's.
    if (failures.includes(null)) checkpointIfDue();
  }
  if (message === 'close') {
    database.close();
    port.close();
  }
}

const port = parentPort;
port?.on('message', (message: Message) => serve(port, message));
