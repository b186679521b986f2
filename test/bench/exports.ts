// What exporting a million rolls costs the server and its other callers, and what "my turn" costs.
import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { ParlourClient } from '../../src/client/index.js';
import { Sqlite } from '../../src/store/sqlite/driver.js';
import { restPlayer } from './drivers/rest-player.js';
import { withCopy } from './support/archive.js';
import { launchParlour } from './support/launch.js';
import { rollsDuring } from './support/load.js';
import { figure, median, percentile, printTable, verdict } from './support/report.js';

// Their public games have a little over a million rolls.
const GAMES = 180_000;
const TARGETS = { rowsPerSecond: 100_000, addedMb: 50, rollRatio: 3, turnRatio: 1.2 };
const FINISHED_GAMES = [100, 100_000];
const OPEN_TURNS = 20;
const TURN_REQUESTS = 300;

// In a process of its own, so that its work is not counted as the rolls' latency.
const DOWNLOADER = `
  const startedAt = performance.now();
  const response = await fetch(process.argv[1], { headers: { 'x-forwarded-for': '192.0.2.1' } });
  if (!response.ok) throw new Error(await response.text());
  let lines = 0;
  for await (const part of response.body)
    for (let at = part.indexOf(10); at >= 0; at = part.indexOf(10, at + 1)) lines += 1;
  console.log(JSON.stringify({ lines, seconds: (performance.now() - startedAt) / 1000 }));`;

async function download({ port }, format) {
  const url = `http://127.0.0.1:${port}/v1/exports/rolls?format=${format}`;
  const child = spawn(process.execPath, ['--input-type=module', '-e', DOWNLOADER, url], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const { lines, seconds } = JSON.parse(await text(child.stdout));
  const rows = format === 'csv' ? lines - 1 : lines;
  return { rows, perSecond: rows / seconds };
}

async function withServer(path, use) {
  const server = await launchParlour({ DATABASE_URL: `file:${path}`, TRUST_PROXY: '127.0.0.1' });
  try {
    return await use(server);
  } finally {
    await server.stop();
  }
}

async function measureExport(server, format, { seconds, warmUpSeconds }) {
  const player = await restPlayer(server.port, 0);
  await rollsDuring(player, sleep(warmUpSeconds * 1000));
  const before = await rollsDuring(player, sleep(seconds * 1000));
  const { residentMb } = await server.usage();
  const downloading = download(server, format);
  const during = await rollsDuring(player, downloading);
  player.close();
  // The export gives way for ten seconds after another caller's last request.
  await sleep(10_500);
  const alone = await download(server, format);
  const addedMb = (await server.usage()).peakResidentMb - residentMb;
  return { format, alone, beside: await downloading, addedMb, before, during };
}

const ratioAt = ({ before, during }, share) =>
  percentile(during, share) / percentile(before, share);

function printExports(results) {
  const change = ({ before, during }, share) =>
    [before, during].map((rolls) => figure(percentile(rolls, share), 1)).join(' → ');
  printTable(
    ['Rolls as', 'Rows', 'Rows/s alone', 'Beside a player', 'Added MB', 'Roll p50 ms', 'p99 ms'],
    results.map((result) => [
      result.format,
      ...[result.alone.rows, result.alone.perSecond, result.beside.perSecond, result.addedMb].map(
        (value) => figure(value),
      ),
      change(result, 0.5),
      change(result, 0.99),
    ]),
  );
  const { rowsPerSecond, addedMb, rollRatio } = TARGETS;
  const all = (isMet) => verdict(results.every(isMet));
  console.log(`
${figure(rowsPerSecond)} rows a second alone: ${all(({ alone }) => alone.perSecond >= rowsPerSecond)}.
The same beside a player: ${all(({ beside }) => beside.perSecond >= rowsPerSecond)}.
Under ${addedMb} MB added: ${all((result) => result.addedMb < addedMb)}.
A roll's p50 and p99 at most ${rollRatio} times: ${all((result) => [0.5, 0.99].every((share) => ratioAt(result, share) <= rollRatio))}.`);
}

/** Milliseconds for `turn=mine`, for an account that has created so many of the finished games. */
async function measureTurns(path, finished) {
  const clientOf = ({ port }, token) =>
    new ParlourClient({ url: `http://127.0.0.1:${port}`, token });
  const { token, player } = await withServer(path, async (server) => {
    const session = await clientOf(server).signUp({
      name: `Ann ${finished}`,
      password: 'a long password',
    });
    for (let count = 0; count < OPEN_TURNS; count += 1)
      await clientOf(server, session.token).createGame({ players: [{ me: true }, 'Tom'] });
    return session;
  });
  const database = new Sqlite(path);
  const { changes } = database
    .prepare(
      `INSERT INTO "AccountGame" SELECT ?, "id" FROM "Game" WHERE "status" = 'finished' LIMIT ?`,
    )
    .run(player.id, finished);
  database.close();

  return withServer(path, async (server) => {
    const client = clientOf(server, token);
    const times = [];
    for (let count = 0; count < 2 * TURN_REQUESTS; count += 1) {
      const startedAt = performance.now();
      const games = [];
      for await (const game of client.myGames({ turn: 'mine' })) games.push(game);
      if (games.length !== OPEN_TURNS) throw new Error(`${games.length} turns were listed.`);
      times.push(performance.now() - startedAt);
    }
    return { finished: changes, ms: median(times.slice(TURN_REQUESTS)) };
  });
}

export async function bulkExports({ games = GAMES, only = ['csv', 'ndjson', 'turns'], ...times }) {
  const results = [];
  for (const format of only.filter((name) => name !== 'turns')) {
    results.push(
      await withCopy(games, (path) =>
        withServer(path, (server) => measureExport(server, format, times)),
      ),
    );
  }
  if (results.length > 0) printExports(results);
  if (!only.includes('turns')) return;

  const turns = [];
  for (const finished of FINISHED_GAMES)
    turns.push(await withCopy(games, (path) => measureTurns(path, finished)));
  printTable(
    ['Finished games', `"My turn" with ${OPEN_TURNS} games, p50 ms`],
    turns.map(({ finished, ms }) => [figure(finished), figure(ms, 2)]),
  );
  const isSame = turns[1].ms <= turns[0].ms * TARGETS.turnRatio;
  console.log(`\nThe same cost, within ${TARGETS.turnRatio} times: ${verdict(isSame)}.`);
}
