import type { Piscina } from 'piscina';

type Settings = Readonly<{
  maxThreads: number;
  idleTimeout: number;
  niceIncrement?: number;
  env?: NodeJS.ProcessEnv;
}>;

/** Threads that run the exports of `worker`, and start when they are needed. */
export async function startPool(worker: URL, settings: Settings): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  const pool = new Piscina({
    ...settings,
    filename: worker.href,
    minThreads: 0,
    // Piscina would `require` the module, and Node aborts the whole process if a thread is ended
    // while `require` links an ES module.
    execArgv: ['--import', worker.href],
    recordTiming: false,
  });
  // A thread that dies with a task fails that task, and one that dies idle is simply replaced.
  return pool.on('error', () => {});
}
