import type { Piscina } from 'piscina';
import { packageFile } from '../package-files.js';
import { startPool } from './thread-pool.js';
import type * as Tasks from './worker.js';

type TaskName = keyof typeof Tasks;
export type TaskOf<Name extends TaskName> = Parameters<(typeof Tasks)[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<(typeof Tasks)[Name]>>;

const WORKER = packageFile('dist/bots/worker.js');

/** How much less of the processor an engine gets than the API, where the system allows it. */
export const NICENESS = 10;

export const IDLE_MS = 60_000;

/** Worker threads that start when first needed, so that a server for dice pays nothing. */
export class Threads {
  readonly #count: number;
  readonly #worker: URL;
  #pool: Promise<Piscina> | undefined;

  constructor(count: number, worker: URL = WORKER) {
    this.#count = count;
    this.#worker = worker;
  }

  /** `signal` ends the thread, which is the only way to stop a task that is stuck. */
  async run<Name extends TaskName>(
    name: Name,
    task: TaskOf<Name>,
    signal: AbortSignal,
  ): Promise<ResultOf<Name>> {
    const pool = await (this.#pool ??= this.#start());
    return (await pool.run(task, { name, signal })) as ResultOf<Name>;
  }

  async close(): Promise<void> {
    await (await this.#pool)?.destroy();
  }

  #start(): Promise<Piscina> {
    return startPool(this.#worker, {
      maxThreads: this.#count,
      idleTimeout: IDLE_MS,
      niceIncrement: NICENESS,
      // So that an owner's module which starts a server is refused, and does not start a second one.
      env: { ...process.env, PARLOUR_BOT_THREAD: '1' },
    });
  }
}
