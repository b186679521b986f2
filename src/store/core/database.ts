// What the store needs of a database, whichever it is.
import type { Cluster } from '../cluster/cluster.js';
import type { BulkReader } from './bulk-reader.js';
import type { StoreOpenError } from './errors.js';
import type { GameRow } from './game-rows.js';
import type { Reader } from './reader.js';
import type { Write } from './statement.js';

export type CommitReport = Readonly<{ writes: number; seconds: number; hasFailed: boolean }>;

/** The one way in. Writes that arrive together share a commit, and fail each on its own. */
export interface Writer {
  /** Whether the database failed in the latest commit. */
  readonly hasFailed: boolean;
  /** Resolves once the write is on disk. */
  write(write: Write): Promise<void>;
}

export interface Database {
  /** Sees nothing that is not committed. */
  readonly reader: Reader;
  readonly bulkReader: BulkReader;
  /** A quicker way than the reader's to the games that requests name, where the database has one. */
  readonly gameRows?: (ids: readonly string[]) => Promise<GameRow[]>;
  readonly writer: Writer;
  readonly cluster: Cluster;
  /** The file that has the database as it was, if opening it migrated it. */
  readonly upgradeCopy?: string;
  /** Runs `onJoin` now, and before this server goes on whenever it has been cut off. */
  join(onJoin: (isAlone: boolean) => Promise<void>): Promise<void>;
  openFailure(cause: unknown): StoreOpenError;
  /** Finishes the writes in flight first. */
  close(): Promise<void>;
}

/** A database as a long command has it, beside any servers that use it. */
export type CommandDatabase = Pick<Database, 'reader' | 'writer' | 'close'> &
  Readonly<{ cluster: Pick<Cluster, 'tell' | 'claim'> }>;
