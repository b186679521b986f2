// What pruning a large archive costs a player, by KEEP_DAYS and by the command.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Sqlite } from '../../src/store/sqlite/driver.js';
import { restPlayer } from './drivers/rest-player.js';
import { withCopy } from './support/archive.js';
import { launchParlour, MAIN, WORK_FOLDER } from './support/launch.js';
import { rollsDuring } from './support/load.js';
import { figure, percentile, printTable, verdict } from './support/report.js';

const GAMES = 100_000;
const RUNNING_GAMES_OF_ARCHIVE = 500;
const TARGET_RATIO = 3;
const GIVE_UP_MS = 600_000;

/** A run that completes leaves its mark. */
async function untilMarked(database) {
  const marks = database.prepare('SELECT count(*) FROM "PruneMark"').pluck();
  const givesUpAt = performance.now() + GIVE_UP_MS;
  while (marks.get() === 0) {
    if (performance.now() > givesUpAt) throw new Error('The pruning has not ended.');
    await sleep(250);
  }
}

/** Resolves once the command has counted and begins to delete, which its first progress line tells. */
async function startCommand(env) {
  const child = spawn(process.execPath, [MAIN, 'prune', '--older-than', '1d'], {
    cwd: WORK_FOLDER,
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: GIVE_UP_MS,
  });
  let told = '';
  child.stderr.on('data', (text) => (told += text));
  const ended = once(child, 'close').then(([code]) => {
    if (code !== 0) throw new Error(`The command failed: ${told}`);
  });
  await Promise.race([once(child.stderr, 'data'), ended]);
  return { ended };
}

async function measure(way, path, { seconds, warmUpSeconds }) {
  const env = { DATABASE_URL: `file:${path}` };
  const database = new Sqlite(path);
  const countOld = database
    .prepare(`SELECT count(*) FROM "Game" WHERE "createdAt" < ${Date.now()}`)
    .pluck();
  const stored = countOld.get();
  const server = await launchParlour(way === 'setting' ? { ...env, KEEP_DAYS: '1' } : env);
  try {
    let startedAt = performance.now();
    const player = await restPlayer(server.port, 0);
    await rollsDuring(player, sleep(warmUpSeconds * 1000));
    const command = way === 'command' ? await startCommand(env) : null;
    if (command !== null) startedAt = performance.now();
    const ended = command?.ended ?? untilMarked(database);
    const during = await rollsDuring(player, ended);
    await ended;
    const pruningSeconds = (performance.now() - startedAt) / 1000;
    const idle = await rollsDuring(player, sleep(seconds * 1000));
    player.close();
    return { way, pruned: stored - countOld.get(), pruningSeconds, idle, during };
  } finally {
    await server.stop();
    database.close();
  }
}

const ratioOf = ({ idle, during }) => percentile(during, 0.99) / percentile(idle, 0.99);

const change = ({ idle, during }, share) =>
  [idle, during].map((rolls) => figure(percentile(rolls, share), 1)).join(' → ');

export async function pruning({ games = GAMES, only = ['setting', 'command'], ...times }) {
  const results = [];
  for (const way of only) {
    results.push(
      await withCopy(games + RUNNING_GAMES_OF_ARCHIVE, (path) => measure(way, path, times)),
    );
  }
  printTable(
    ['Pruned by', 'Games', 'Seconds', 'Rolls meanwhile', 'Roll p50 ms', 'p99 ms', 'p99 ratio'],
    results.map((result) => [
      result.way === 'setting' ? '`KEEP_DAYS`' : '`parlour prune`',
      figure(result.pruned),
      figure(result.pruningSeconds),
      figure(result.during.length),
      change(result, 0.5),
      change(result, 0.99),
      figure(ratioOf(result), 2),
    ]),
  );
  const isMet = results.every((result) => ratioOf(result) <= TARGET_RATIO);
  console.log(`\nA roll's p99 at most ${TARGET_RATIO} times: ${verdict(isMet)}.`);
}
