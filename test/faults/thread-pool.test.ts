import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { startPool } from '../../src/bots/thread-pool.js';
import { scratchFolder } from '../support/scratch.js';

it("loads a thread's module without `require`, in which ending the thread aborts Node", async () => {
  const worker = join(scratchFolder(), 'worker.mjs');
  writeFileSync(worker, 'const { stack } = new Error(); export default () => stack;');
  const pool = await startPool(pathToFileURL(worker), { maxThreads: 1, idleTimeout: 0 });
  onTestFinished(() => pool.destroy());
  const loadedBy = await pool.run();
  expect(loadedBy).toContain('modules/esm');
  expect(loadedBy).not.toContain('modules/cjs');
});
