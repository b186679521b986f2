import { storeClosed } from './errors.js';
import type { Value } from './statement.js';

/** For reads of more rows than Prisma's models, or the main thread, can afford. */
export interface BulkReader {
  /** Each row as a list of its columns, with times in milliseconds. Queries run in order. */
  rows<Row extends readonly Value[]>(sql: string, values: readonly Value[]): Promise<Row[]>;
}

/** A connection, or a thread that has one. */
export type BulkLink = Readonly<{
  query(sql: string, values: readonly Value[]): Promise<unknown[]>;
  close(): Promise<void>;
}>;

const IDLE_MS = 10_000;

/** Has a link only while it is in use, so that a server without exports pays nothing for it. */
export class BulkReaderOnDemand implements BulkReader {
  readonly #open: () => BulkLink;
  #link: BulkLink | undefined;
  #idle: NodeJS.Timeout | undefined;
  /** Settles when all that has been asked for so far is done. */
  #tail: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(open: () => BulkLink) {
    this.#open = open;
  }

  rows<Row extends readonly Value[]>(sql: string, values: readonly Value[]): Promise<Row[]> {
    if (this.#isClosed) return Promise.reject(storeClosed());
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => void this.#release(), IDLE_MS).unref();
    return this.#inOrder(async () => {
      try {
        return (await (this.#link ??= this.#open()).query(sql, values)) as Row[];
      } catch (error) {
        // The link may be what failed, so the next query gets a new one.
        await this.#closeLink();
        throw error;
      }
    });
  }

  close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#idle);
    return this.#release();
  }

  #release(): Promise<void> {
    return this.#inOrder(() => this.#closeLink());
  }

  async #closeLink(): Promise<void> {
    const link = this.#link;
    this.#link = undefined;
    // A link that has failed reports its failure again here.
    await link?.close().catch(() => {});
  }

  #inOrder<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#tail.then(task);
    this.#tail = result.catch(() => {});
    return result;
  }
}
