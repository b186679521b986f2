import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, openSync, closeSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { DURABLE_PRAGMAS } from '../../../src/store/sqlite/durability.js';
import { openSqliteFile } from '../../../src/store/sqlite/file.js';
import { startCluster } from '../../support/postgres-cluster.js';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** In the checkout rather than /tmp, which is often memory, where a sync costs nothing. */
export const WORK_FOLDER = pathOf('../../../data/bench');

export const MAIN = pathOf('../../../dist/cli/main.js');

const running = new Set();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** Starts a server in an empty folder, with its log going to a file there. */
async function launch(script, args = [], env = {}) {
  mkdirSync(WORK_FOLDER, { recursive: true });
  const folder = mkdtempSync(join(WORK_FOLDER, 'run-'));
  const logPath = join(folder, 'log');
  const log = openSync(logPath, 'w');
  const profile = process.env.BENCH_PROFILE ? ['--cpu-prof', '--cpu-prof-dir', WORK_FOLDER] : [];
  const startedAt = performance.now();
  const child = spawn(
    process.execPath,
    [...profile, '--import', pathOf('probe.js'), pathOf(script), ...args],
    {
      cwd: folder,
      env: { PATH: process.env.PATH, ...env },
      stdio: ['ignore', log, 'inherit', 'ipc'],
    },
  );
  closeSync(log);
  running.add(child);
  const exited = once(child, 'exit');

  let port;
  while (port === undefined) {
    if (child.exitCode !== null) throw new Error(`${script} did not start.`);
    await sleep(5);
    port = /listening on \S+:(\d+)\n/.exec(readFileSync(logPath, 'utf8'))?.[1];
  }

  return {
    port: Number(port),
    startMs: performance.now() - startedAt,
    async usage() {
      child.send('usage');
      const [usage] = await once(child, 'message');
      return usage;
    },
    async stop() {
      child.kill();
      await exited;
      running.delete(child);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** `checkout` is the folder of a built Parlour. */
export const launchParlour = (env = {}, checkout = pathOf('../../..')) =>
  launch(join(resolve(checkout), 'dist/cli/main.js'), ['serve'], {
    PORT: '0',
    RATE_LIMIT_PER_MINUTE: '0',
    ...env,
  });

/** With Parlour's schema, and as durable as Parlour. */
export function launchCeiling() {
  const template = join(WORK_FOLDER, 'empty.db');
  rmSync(template, { force: true });
  openSqliteFile(template).close();
  return launch('../servers/ceiling.js', [template, ...DURABLE_PRAGMAS]);
}

export const launchPeer = (store, env = {}) =>
  launch('../servers/peer.cjs', [store], { NODE_ENV: 'production', ...env });

/** On a disk, unlike many a /tmp, and open to the user that PostgreSQL runs as. */
export const startDurableCluster = () => startCluster({ parent: '/var/tmp', isDurable: true });
