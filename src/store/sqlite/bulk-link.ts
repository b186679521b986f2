import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packageFile } from '../../package-files.js';
import type { BulkLink } from '../core/bulk-reader.js';
import { StoreUnavailableError } from '../core/errors.js';
import type { Statement } from '../core/statement.js';

const WORKER = packageFile('dist/store/sqlite/bulk-worker.js');

// The thread keeps nothing between queries.
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 2 };

/** Reads in a thread of its own, one query at a time. */
export function sqliteBulkLink(path: string): BulkLink {
  const worker = new Worker(WORKER, {
    workerData: path,
    resourceLimits: RESOURCE_LIMITS,
    execArgv: [],
  });
  const ended = new AbortController();
  worker.on('error', (error) => ended.abort(error));
  const exited = new Promise<void>((resolve) => worker.once('exit', () => resolve(ended.abort())));
  return {
    async query(sql, values) {
      worker.postMessage({ sql, values } satisfies Statement);
      const answer: unknown[] = await once(worker, 'message', { signal: ended.signal }).catch(
        (cause: unknown) => {
          throw new StoreUnavailableError('The reading thread ended.', { cause });
        },
      );
      return JSON.parse(answer[0] as string) as unknown[];
    },
    close() {
      worker.postMessage('close');
      return exited;
    },
  };
}
