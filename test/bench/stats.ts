// How long the counts over an archive take, and what they cost somebody who is rolling meanwhile.
import { copyFileSync, constants, rmSync } from 'node:fs';
import { openConnection } from './drivers/http.js';
import { archiveOf, REGULAR, timeAt } from './support/archive.js';
import { launchParlour } from './support/launch.js';
import { figure, median, percentile, printTable } from './support/report.js';

const LAST_MONTH = `from=${new Date(timeAt(11 / 12)).toISOString()}`;
const QUIET_ROLLS = 1_000;

const COUNTS = {
  'All dice': '/v1/stats/dice',
  "A month's dice": `/v1/stats/dice?${LAST_MONTH}`,
  "A regular's dice": `/v1/stats/dice?playerId=${REGULAR.id}`,
  "A regular's public games": `/v1/players/${REGULAR.id}/stats?visibility=public`,
  "A regular's month": `/v1/players/${REGULAR.id}/stats?${LAST_MONTH}`,
  "A month's leaderboard": `/v1/leaderboards/dice?${LAST_MONTH}`,
};

/** The median and the p99 of a player's rolls, in milliseconds. */
async function rollUntil(player, isDone) {
  const body = JSON.stringify({ players: ['John', 'Tom'], options: { target: 10_000 } });
  const times = [];
  let game;
  do {
    if (times.length % 500 === 0)
      game = JSON.parse(await player.send('POST', '/v1/games', { body }));
    const start = performance.now();
    await player.send('POST', `/v1/games/${game.id}/rolls`, game);
    times.push(performance.now() - start);
  } while (!isDone(times.length));
  return [figure(median(times), 1), figure(percentile(times, 0.99), 1)];
}

export async function stats({ games = 1_000_000 }) {
  const archive = archiveOf(games);
  const copy = `${archive}.stats`;
  copyFileSync(archive, copy, constants.COPYFILE_FICLONE);
  // Counts give way only under a rate limit, and only to another address.
  const server = await launchParlour({
    DATABASE_URL: `file:${copy}`,
    RATE_LIMIT_PER_MINUTE: '1000000',
    TRUST_PROXY: '127.0.0.1',
  });

  const count = async (path, address = '127.0.0.2') => {
    const start = performance.now();
    const headers = { 'x-forwarded-for': address };
    const answer = await fetch(`http://127.0.0.1:${server.port}${path}`, { headers });
    await answer.text();
    return answer.ok ? figure((performance.now() - start) / 1000, 2) : `refused: ${answer.status}`;
  };

  const alone = {};
  for (const [name, path] of Object.entries(COUNTS)) alone[name] = await count(path);
  const player = await openConnection(server.port);
  const rows = [['Nothing', '', '', ...(await rollUntil(player, (rolls) => rolls >= QUIET_ROLLS))]];
  for (const [name, path] of Object.entries(COUNTS)) {
    let seconds;
    // From a new address, because the last one may still be resting from its count.
    void count(path, `127.0.1.${rows.length}`).then((taken) => (seconds = taken));
    const rolls = await rollUntil(player, () => seconds !== undefined);
    rows.push([name, alone[name], seconds, ...rolls]);
  }
  printTable(
    [`Of ${figure(games)} games`, 'Alone, s', 'Beside a player, s', 'Roll p50, ms', 'Roll p99, ms'],
    rows,
  );

  player.close();
  await server.stop();
  for (const ending of ['', '.lock']) rmSync(copy + ending, { force: true });
}
