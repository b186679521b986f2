import { defineConfig } from 'vitest/config';
import { LongestFirst } from './test/support/longest-first.js';

// These limits only end a hung test; nothing asserts on time.
const limits = { testTimeout: 120_000, hookTimeout: 60_000, expect: { poll: { timeout: 30_000 } } };

// Loading and warming up the server costs as much as ten tests, so a worker's files share its modules.
const sharedModules = { isolate: false, restoreMocks: true, unstubEnvs: true };

export default defineConfig({
  test: {
    maxWorkers: '100%',
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        test: {
          name: 'main',
          include: ['test/**/*.test.ts'],
          exclude: [
            'test/browser',
            'test/conformance',
            'test/package',
            'test/postgres',
            '**/node_modules',
          ],
          ...limits,
          ...sharedModules,
        },
      },
      {
        test: {
          name: 'postgres',
          include: [
            'test/{http,postgres}/*.test.ts',
            'test/faults/{clocks,downtime,every-route,shares,tournaments}.test.ts',
            'test/store/released.test.ts',
          ],
          globalSetup: 'test/postgres/setup.ts',
          ...limits,
          ...sharedModules,
        },
      },
      { test: { name: 'conformance', include: ['test/conformance/*.test.ts'], ...limits } },
      {
        test: {
          name: 'package',
          include: ['test/package/*.test.ts'],
          ...limits,
          // An install may compile SQLite, and one from git does so twice.
          hookTimeout: 1_800_000,
        },
      },
      {
        test: {
          name: 'browser',
          include: ['test/browser/*.test.ts'],
          ...limits,
          testTimeout: 360_000,
        },
      },
    ],
  },
});
