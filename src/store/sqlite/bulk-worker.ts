// The thread for bulk reads. Each query is a transaction of its own, so the log can still be folded in.
import { parentPort, workerData } from 'node:worker_threads';
import type { Statement } from '../core/statement.js';
import { Sqlite } from './driver.js';

// An export reads each page once, so a larger cache would only cost memory.
const CACHE_KIB = 1_000;

const database = new Sqlite(workerData as string, { fileMustExist: true, readonly: true });
database.pragma(`cache_size = -${CACHE_KIB}`);

// A statement's memory is freed only with its wrapper, so the few that there are get used again.
const prepared = new Map<string, ReturnType<typeof database.prepare<unknown[]>>>();

function rowsOf({ sql, values }: Statement): unknown[] {
  const query = prepared.get(sql) ?? database.prepare(sql).raw();
  prepared.set(sql, query);
  return query.all(...values);
}

const port = parentPort;
port?.on('message', (message: Statement | 'close') => {
  // The main thread parses JSON faster than it takes in cloned rows.
  if (message !== 'close') return port.postMessage(JSON.stringify(rowsOf(message)));
  database.close();
  port.close();
});
