import { setTimeout as sleep } from 'node:timers/promises';
import { percentile, sum } from './report.js';

export const CLIENTS = 64;

// Short enough that a slow spell of the machine falls on all servers alike.
const TURN = { warmUpSeconds: 0.15, seconds: 1 };

const playersOf = (server, newPlayer, clients) =>
  Promise.all(Array.from({ length: clients }, (_, index) => newPlayer(server.port, index)));

/** Has every player play game after game, and records the seconds after a warm-up. */
async function recordLoad(server, players, { warmUpSeconds, seconds }) {
  let latencies = [];
  let isRunning = true;

  async function timeRoll(roll) {
    const sentAt = performance.now();
    const answer = await roll();
    latencies.push(performance.now() - sentAt);
    return answer;
  }

  async function snapshot() {
    const usage = await server.usage();
    const { user, system } = process.cpuUsage();
    const rolls = latencies;
    latencies = [];
    return { ...usage, rolls, at: performance.now(), driverCpuMs: (user + system) / 1000 };
  }

  const playing = Promise.all(
    players.map(async ({ playGame }) => {
      while (isRunning) await playGame(timeRoll);
    }),
  );
  await Promise.race([playing, sleep(warmUpSeconds * 1000)]);
  const start = await snapshot();
  await Promise.race([playing, sleep(seconds * 1000)]);
  const end = await snapshot();
  isRunning = false;
  await playing;
  return { start, end };
}

function figuresOf(records) {
  const rolls = records.flatMap(({ end }) => end.rolls);
  const risen = (read) => sum(records.map(({ start, end }) => read(end) - read(start)));
  const elapsedMs = risen(({ at }) => at);
  const { totals = {}, peakResidentMb } = records.at(-1).end;
  return {
    roundsPerSecond: (rolls.length / elapsedMs) * 1000,
    p50Ms: percentile(rolls, 0.5),
    p99Ms: percentile(rolls, 0.99),
    cpuUsPerRound: (risen(({ cpuMs }) => cpuMs) / rolls.length) * 1000,
    // Whatever else the server adds up, for one round.
    ...Object.fromEntries(
      Object.keys(totals).map((name) => [
        name,
        risen((usage) => usage.totals[name]) / rolls.length,
      ]),
    ),
    peakResidentMb,
    driverShare: risen(({ driverCpuMs }) => driverCpuMs) / elapsedMs,
  };
}

export async function measureLoad(server, newPlayer, timing) {
  const players = await playersOf(server, newPlayer, CLIENTS);
  const record = await recordLoad(server, players, timing);
  players.forEach(({ close }) => close());
  return figuresOf([record]);
}

/** The figures of each `{server, newPlayer}`. All are warmed up, and then loaded a second each, by turns. */
export async function measureByTurns(loads, { warmUpSeconds, seconds, clients = CLIENTS }) {
  const entrants = [];
  for (const { server, newPlayer } of loads) {
    const players = await playersOf(server, newPlayer, clients);
    await recordLoad(server, players, { warmUpSeconds, seconds: 0 });
    entrants.push({ server, players, records: [] });
  }
  for (let turn = 0; turn < seconds / TURN.seconds; turn += 1) {
    for (const { server, players, records } of entrants)
      records.push(await recordLoad(server, players, TURN));
  }
  for (const { players } of entrants) players.forEach(({ close }) => close());
  return entrants.map(({ records }) => figuresOf(records));
}

/** The latency of each roll that one client makes, as fast as it can, until `period` ends. */
export async function rollsDuring({ playGame }, period) {
  const latencies = [];
  let isRunning = true;
  const stop = () => (isRunning = false);
  void period.then(stop, stop);
  async function timeRoll(roll) {
    const sentAt = performance.now();
    const answer = await roll();
    latencies.push(performance.now() - sentAt);
    return answer;
  }
  // oxlint-disable-next-line no-unmodified-loop-condition -- `stop` changes it.
  while (isRunning) await playGame(timeRoll);
  return latencies;
}
