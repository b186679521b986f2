import type { EventEmitter } from 'node:events';
import type { CommitReport } from '../../store/core/database.js';

/** What the services tell the logs and the metrics. A `fault` is one that no caller is told of. */
export type Monitor = EventEmitter<{
  commit: [report: CommitReport];
  fault: [error: unknown, gameId?: string];
}>;
