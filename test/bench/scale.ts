// Whether anything gets slower as the archive grows. Each request goes to a small server and a
// large one in turn, and the table has the medians.
import { execFileSync } from 'node:child_process';
import { copyFileSync, rmSync, statSync, constants } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { idBoundary } from '../../src/services/core/game-ids.js';
import { openConnection } from './drivers/http.js';
import { archiveOf, REGULAR, timeAt } from './support/archive.js';
import { launchParlour, MAIN, startDurableCluster } from './support/launch.js';
import { figure, median, printTable, verdict } from './support/report.js';

const SMALL = 10_000;
const LARGE = 1_000_000;
const SAMPLES = 150;
const WARM_UP = 30;
const STARTS = 5;

const isoAt = (share) => new Date(timeAt(share)).toISOString();

const FILTERS = [
  '',
  'type=dice',
  'status=finished',
  'status=active',
  'status=abandoned',
  'status=waiting',
  'result=draw',
  'result=none',
  'practice=true',
  'practice=false',
  'player=Regular',
  `playerId=${REGULAR.id}`,
  'player=Regular&type=dice',
  `from=${isoAt(0)}`,
  `to=${isoAt(0.5)}`,
];

const cursorOf = (list, key) => Buffer.from(JSON.stringify([list, key])).toString('base64url');

async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** Ids from all over the archive, none of which the server has cached, and deep cursors. */
function landmarksOf(path) {
  const database = new Sqlite(path, { readonly: true });
  const firstAfter = database
    .prepare('SELECT id FROM Game WHERE id >= ? ORDER BY id LIMIT 1')
    .pluck();
  const count = SAMPLES + WARM_UP;
  const ids = Array.from({ length: count }, (_, index) =>
    firstAfter.get(idBoundary(timeAt(index / count))),
  );
  const deepGame = database
    .prepare('SELECT id FROM Game ORDER BY id LIMIT 1 OFFSET 2000')
    .pluck()
    .get();
  const deepRow = database
    .prepare(
      "SELECT won AS merit, playerId FROM Tally WHERE type = 'dice' AND practice = 0 ORDER BY won LIMIT 1 OFFSET 200",
    )
    .get();
  database.close();
  return {
    ids,
    deepGames: cursorOf('games', deepGame),
    deepRanks: cursorOf('leaderboard', { ...deepRow, rank: 1, position: 1 }),
  };
}

function copyToPostgres(path, cluster, count) {
  const url = `${cluster.url}?schema=archive_${count}`;
  const start = performance.now();
  execFileSync(process.execPath, [MAIN, 'copy', path, url], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  console.log(`Copied ${figure(count)} games in ${figure((performance.now() - start) / 1000)} s.`);
  return url;
}

async function openSide(count, cluster) {
  const archive = archiveOf(count);
  // Played on as a copy, so that the archive stays as it is for the next run.
  const path = `${archive}.copy`;
  copyFileSync(archive, path, constants.COPYFILE_FICLONE);
  const env = { DATABASE_URL: cluster ? copyToPostgres(path, cluster, count) : `file:${path}` };
  const bytesPerGame = statSync(path).size / count;
  return { path, env, bytesPerGame, starts: [], ...landmarksOf(path) };
}

const get = (pathOf) => (side, index) => timed(() => side.send('GET', pathOf(side, index)));

async function newGame({ send }, target) {
  const body = JSON.stringify({ players: [REGULAR.name, 'Guest 1'], options: { target } });
  const { id, token } = JSON.parse(await send('POST', '/v1/games', { body }));
  return () => send('POST', `/v1/games/${id}/rolls`, { token });
}

const PROBES = [
  ['A roll that ends its game', async (side) => timed(await newGame(side, 2))],
  ['A game', get(({ ids }, index) => `/v1/games/${ids[index]}`)],
  ...FILTERS.flatMap((filter) => {
    const label = `List ${filter.replace(/(playerId|from|to)=.*/, '$1') || 'of all'}`;
    return [
      [label, get(() => `/v1/games?${filter}`)],
      [`${label}, deep`, get(({ deepGames }) => `/v1/games?${filter}&cursor=${deepGames}`)],
    ];
  }),
  ['Stats', get(() => `/v1/players/${REGULAR.id}/stats`)],
  ['Leaderboard', get(() => '/v1/leaderboards/dice')],
  ['Leaderboard, deep', get(({ deepRanks }) => `/v1/leaderboards/dice?cursor=${deepRanks}`)],
];

/** The median of each of two measurements, taken in turns. */
async function compare(...measurements) {
  const times = measurements.map(() => []);
  for (let index = 0; index < WARM_UP + SAMPLES; index += 1) {
    for (const [which, measure] of measurements.entries()) times[which].push(await measure(index));
  }
  return times.map((list) => median(list.slice(WARM_UP)));
}

const row = (label, [first, second], decimals, limit) => [
  label,
  figure(first, decimals),
  figure(second, decimals),
  `${figure(second / first, 2)}${limit ? `: ${verdict(second / first <= limit)}` : ''}`,
];

async function compareRounds(side) {
  const rollLong = await newGame(side, 10_000);
  for (let round = 1; round < 1_000 - WARM_UP; round += 1) await rollLong();
  const times = await compare(
    async () => timed(await newGame(side, 10_000)),
    () => timed(rollLong),
  );
  printTable(['', 'Round 1', 'Round 1,000 on', 'Ratio'], [row('A roll, ms', times, 2)]);
}

export async function scale({ games = LARGE, onPostgres }) {
  const cluster = onPostgres ? await startDurableCluster() : null;
  const sides = [await openSide(SMALL, cluster), await openSide(games, cluster)];
  for (let start = 0; start < STARTS; start += 1) {
    for (const { env, starts } of sides) {
      const server = await launchParlour(env);
      starts.push(server.startMs);
      await server.stop();
    }
  }
  for (const side of sides) {
    side.server = await launchParlour(side.env);
    Object.assign(side, await openConnection(side.server.port));
  }

  const rows = [];
  for (const [label, probe] of PROBES) {
    rows.push(
      row(
        `${String(label)}, ms`,
        await compare(...sides.map((side) => (index) => probe(side, index))),
        2,
        2,
      ),
    );
  }
  const usages = await Promise.all(sides.map(({ server }) => server.usage()));
  rows.push(
    row(
      'Start-up, ms',
      sides.map(({ starts }) => median(starts)),
      0,
    ),
    row(
      'Peak memory, MB',
      usages.map(({ peakResidentMb }) => peakResidentMb),
      0,
    ),
    row(
      'Bytes per game in SQLite',
      sides.map(({ bytesPerGame }) => bytesPerGame),
      0,
    ),
  );
  printTable(['Stored games', figure(SMALL), figure(games), 'Ratio'], rows);
  await compareRounds(sides[1]);

  for (const { close, server, path } of sides) {
    close();
    await server.stop();
    rmSync(path);
  }
}
