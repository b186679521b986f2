import { EventEmitter } from 'node:events';
import type { Cluster } from './cluster.js';
import { windowsInMemory } from './windows-in-memory.js';

/** The cluster of one: there is nobody to tell, to wait for or to take over from. */
export const singleNode = (): Cluster => ({
  events: new EventEmitter(),
  rateWindows: windowsInMemory,
  isCacheTrusted: true,
  takeOverEveryMs: 60_000,
  ready: () => Promise.resolve(),
  isAlone: () => Promise.resolve(true),
  tell: () => [],
  announce: () => Promise.resolve(),
  exclusively: (_key, task) => task(),
  claim: () => Promise.resolve({ isHeld: () => true, release: () => {} }),
});
