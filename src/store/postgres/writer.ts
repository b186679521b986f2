import { setImmediate as nextTurn } from 'node:timers/promises';
import type pg from 'pg';
import type { CommitReport, Writer } from '../core/database.js';
import { errorOf, storeClosed, type Failure } from '../core/errors.js';
import type { Write } from '../core/statement.js';
import type { Address } from './address.js';
import { Batcher } from './batch.js';
import { failureOf, isRace } from './failures.js';
import { KeptConnection } from './kept-connection.js';
import type { ColumnTypes } from './tables.js';

type Job = Readonly<{ write: Write; resolve: () => void; reject: (error: Error) => void }>;

const WRITES_AT_ONCE = 500;
const TRIES_IN_A_RACE = 3;

const isBroken = (error: unknown): boolean =>
  !isRace(error) && failureOf(error).kind === 'unavailable';

/** One transaction at a time, sent whole. What arrives meanwhile makes up the next. */
export class PostgresWriter implements Writer {
  readonly #connection: KeptConnection;
  readonly #batcher: Batcher;
  readonly #onCommit: (report: CommitReport) => void;
  readonly #waiting: Job[] = [];
  #working: Promise<void> | null = null;
  #hasFailed = false;
  #isClosed = false;

  constructor(address: Address, typeOf: ColumnTypes, onCommit: (report: CommitReport) => void) {
    this.#connection = new KeptConnection(address);
    this.#batcher = new Batcher(address.schema, typeOf);
    this.#onCommit = onCommit;
  }

  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  /** News from a connection that broke is no longer ours: its commit's answer may never have come. */
  isOwnTag(tag: string): boolean {
    return tag === this.#connection.tag;
  }

  write(write: Write): Promise<void> {
    if (this.#isClosed) return Promise.reject(storeClosed());
    return new Promise((resolve, reject) => {
      this.#waiting.push({ write, resolve, reject });
      this.#working ??= this.#work();
    });
  }

  /** Finishes the writes in flight first. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#working;
    await this.#connection.end();
  }

  async #work(): Promise<void> {
    await nextTurn();
    while (this.#waiting.length > 0) await this.#commit(this.#waiting.splice(0, WRITES_AT_ONCE));
    this.#working = null;
  }

  async #commit(jobs: readonly Job[]): Promise<void> {
    const startedAt = performance.now();
    const failure = await this.#attempt(jobs.map(({ write }) => write));
    if (failure !== null && failure.kind !== 'unavailable' && jobs.length > 1) {
      // Halving finds the write that failed, and stores the others.
      const half = Math.ceil(jobs.length / 2);
      await this.#commit(jobs.slice(0, half));
      return this.#commit(jobs.slice(half));
    }
    for (const { resolve, reject } of jobs) {
      if (failure) reject(errorOf(failure));
      else resolve();
    }
    this.#hasFailed = failure?.kind === 'unavailable';
    const seconds = (performance.now() - startedAt) / 1000;
    this.#onCommit({ writes: jobs.length, seconds, hasFailed: this.#hasFailed });
  }

  async #attempt(writes: readonly Write[], triesLeft = TRIES_IN_A_RACE): Promise<Failure | null> {
    try {
      await this.#connection.use((client, tag) => this.#send(client, writes, tag), isBroken);
      return null;
    } catch (error) {
      return isRace(error) && triesLeft > 1
        ? this.#attempt(writes, triesLeft - 1)
        : failureOf(error);
    }
  }

  /** `tag` marks the news that the transaction sends. */
  async #send(client: pg.Client, writes: readonly Write[], tag: string): Promise<void> {
    // After an error PostgreSQL refuses the rest, and takes COMMIT for a rollback.
    const queries = this.#batcher.transaction(writes, tag);
    client.connection.stream.cork();
    const sent = queries.map((query) => client.query(query));
    client.connection.stream.uncork();
    const failed = (await Promise.allSettled(sent)).find(({ status }) => status === 'rejected');
    if (failed?.status === 'rejected') throw failed.reason;
  }
}
