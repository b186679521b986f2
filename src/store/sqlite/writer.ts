import { Worker } from 'node:worker_threads';
import { packageFile } from '../../package-files.js';
import type { CommitReport, Writer } from '../core/database.js';
import { errorOf, storeClosed, type Failure } from '../core/errors.js';
import type { Write } from '../core/statement.js';
import { WriteEncoder } from './encoded-writes.js';

/** The commit thread's answer: for each write of one commit, in order, its failure or null. */
export type CommitResult = Readonly<{ failures: readonly (Failure | null)[]; seconds: number }>;

type Job = Readonly<{ write: Write; resolve: () => void; reject: (error: Error) => void }>;

type Thread = Readonly<{ worker: Worker; encoder: WriteEncoder; exited: Promise<unknown> }>;

const WORKER = packageFile('dist/store/sqlite/commit-worker.js');

// The thread keeps nothing for long, so a small heap costs it no time.
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 2 };

// So many writes are sent on at once, or the two threads would take turns and never overlap.
const SEND_AT = 20;

/** A thread commits whatever has reached it in one transaction, while this one goes on serving. */
export class SqliteWriter implements Writer {
  readonly #path: string;
  readonly #onCommit: (report: CommitReport) => void;
  #thread: Thread | null = null;
  #unsent: Job[] = [];
  readonly #sent: Job[] = [];
  #hasFailed = false;
  #isClosed = false;

  constructor(path: string, onCommit: (report: CommitReport) => void) {
    this.#path = path;
    this.#onCommit = onCommit;
  }

  /** The first write would start the thread too, and wait for it. */
  start(): void {
    this.#thread ??= this.#startThread();
  }

  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  write(write: Write): Promise<void> {
    if (this.#isClosed) return Promise.reject(storeClosed());
    return new Promise((resolve, reject) => {
      const count = this.#unsent.push({ write, resolve, reject });
      if (count === 1) setImmediate(() => this.#sendIfIdle());
      if (count === SEND_AT) this.#send();
    });
  }

  /** Finishes the writes in flight first. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#send();
    this.#thread?.worker.postMessage('close');
    await this.#thread?.exited;
  }

  /** A busy thread could not begin on them, and one message for many costs less than one for each. */
  #sendIfIdle(): void {
    if (this.#sent.length === 0) this.#send();
  }

  #send(): void {
    if (this.#unsent.length === 0) return;
    const { worker, encoder } = (this.#thread ??= this.#startThread());
    worker.postMessage(encoder.encode(this.#unsent.map(({ write }) => write)));
    this.#sent.push(...this.#unsent);
    this.#unsent = [];
  }

  #settle({ failures, seconds }: CommitResult): void {
    this.#sent.splice(0, failures.length).forEach(({ resolve, reject }, index) => {
      const failure = failures[index];
      if (failure) reject(errorOf(failure));
      else resolve();
    });
    this.#sendIfIdle();
    this.#hasFailed = failures.some((failure) => failure?.kind === 'unavailable');
    this.#onCommit({ writes: failures.length, seconds, hasFailed: this.#hasFailed });
  }

  #startThread(): Thread {
    const worker = new Worker(WORKER, {
      workerData: this.#path,
      resourceLimits: RESOURCE_LIMITS,
      execArgv: [],
    });
    let cause = 'it was closed';
    worker.on('message', (result: CommitResult) => this.#settle(result));
    worker.on('error', (error) => (cause = String(error)));
    // Every message of a thread is delivered before its exit. The next write starts another.
    worker.on('exit', () => {
      this.#thread = null;
      const failure: Failure = {
        kind: 'unavailable',
        message: `The commit thread ended: ${cause}`,
      };
      if (this.#sent.length > 0)
        this.#settle({ failures: this.#sent.map(() => failure), seconds: 0 });
    });
    return {
      worker,
      encoder: new WriteEncoder(),
      exited: new Promise((resolve) => worker.once('exit', resolve)),
    };
  }
}
