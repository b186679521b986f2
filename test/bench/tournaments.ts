import { openConnection } from './drivers/http.js';
import { restPlayer } from './drivers/rest-player.js';
import { launchParlour } from './support/launch.js';
import { figure, median, medians, percentile, printTable, verdict } from './support/report.js';

const ENTRANTS = 64;
const WARM_UP_ENTRANTS = 40;
const TARGET = 0.5;

const gamesOf = (entrants) => (entrants * (entrants - 1)) / 2;

/** As many games as the round robin has, as many at once as its rounds have. */
async function playPlain({ players, entrants, timeRoll }) {
  let left = gamesOf(entrants);
  await Promise.all(
    players.slice(0, entrants / 2).map(async ({ playGame }) => {
      while ((left -= 1) >= 0) await playGame(timeRoll);
    }),
  );
}

/** The organiser's token plays every guest. */
async function playRoundRobin({ port, players, entrants, timeRoll }) {
  const { send, close } = await openConnection(port);
  const ask = async (...request) => JSON.parse(await send(...request));
  const names = Array.from({ length: entrants }, (_, index) => `Player ${index + 1}`);
  const body = JSON.stringify({ name: 'Benchmark', format: 'round-robin', entrants: names });
  const { id, token } = await ask('POST', '/v1/tournaments', { body });
  const path = `/v1/tournaments/${id}`;

  const seen = new Set();
  const playing = [];
  let tournament = await ask('POST', `${path}/start`, { token });
  while (tournament.status === 'running') {
    for (const gameId of tournament.you.gameIds.filter((known) => !seen.has(known))) {
      seen.add(gameId);
      playing.push(players[playing.length].rollToEnd({ id: gameId, token }, timeRoll));
    }
    // Once a round's games are all known, there is nothing to learn until they are over.
    if (playing.length === entrants / 2) await Promise.all(playing.splice(0));
    tournament = await ask('GET', `${path}?after=${tournament.version}&wait=30`, { token });
  }

  const { items } = await ask('GET', `${path}/standings`);
  close();
  const points = items.reduce((sum, standing) => sum + standing.points, 0);
  if (seen.size !== gamesOf(entrants) || points !== seen.size)
    throw new Error(`${seen.size} games gave ${points} points.`);
}

async function measure(play) {
  const server = await launchParlour();
  const { port } = server;
  const players = await Promise.all(
    Array.from({ length: ENTRANTS / 2 }, (_, index) => restPlayer(port, index)),
  );
  await play({ port, players, entrants: WARM_UP_ENTRANTS, timeRoll: (roll) => roll() });

  const latencies = [];
  async function timeRoll(roll) {
    const sentAt = performance.now();
    const answer = await roll();
    latencies.push(performance.now() - sentAt);
    return answer;
  }
  const before = await server.usage();
  const startedAt = performance.now();
  await play({ port, players, entrants: ENTRANTS, timeRoll });
  const seconds = (performance.now() - startedAt) / 1000;
  const after = await server.usage();
  players.forEach(({ close }) => close());
  await server.stop();
  return {
    seconds,
    roundsPerSecond: latencies.length / seconds,
    p50Ms: percentile(latencies, 0.5),
    p99Ms: percentile(latencies, 0.99),
    cpuUsPerRound: ((after.cpuMs - before.cpuMs) / latencies.length) * 1000,
    peakResidentMb: after.peakResidentMb,
  };
}

function rowOf(label, passes) {
  const result = medians(passes);
  return [
    label,
    figure(result.seconds, 1),
    figure(result.roundsPerSecond),
    figure(result.p50Ms, 1),
    figure(result.p99Ms, 1),
    figure(result.cpuUsPerRound),
    figure(result.peakResidentMb),
  ];
}

export async function tournaments({ passes }) {
  const plain = [];
  const roundRobin = [];
  // In turns, so that a slow spell of the machine falls on both alike.
  for (let pass = 0; pass < passes; pass += 1) {
    plain.push(await measure(playPlain));
    roundRobin.push(await measure(playRoundRobin));
  }

  const games = `${figure(gamesOf(ENTRANTS))} games`;
  printTable(
    [games, 'Seconds', 'Rounds/s', 'p50 ms', 'p99 ms', 'CPU µs/round', 'Peak MB'],
    [rowOf('Plain dice', plain), rowOf(`A round robin of ${ENTRANTS}`, roundRobin)],
  );
  const ratios = roundRobin.map((pass, at) => pass.roundsPerSecond / plain[at].roundsPerSecond);
  printTable(
    ['The round robin', 'Median', 'Each pass', 'Target'],
    [
      [
        'Rounds/s ÷ plain dice',
        figure(median(ratios), 2),
        ratios.map((ratio) => figure(ratio, 2)).join(', '),
        `${TARGET}: ${verdict(median(ratios) >= TARGET)}`,
      ],
    ],
  );
}
