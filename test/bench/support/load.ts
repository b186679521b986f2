import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from './report.js';

export const CLIENTS = 64;

/** Has every client play game after game, and measures the seconds after a warm-up. */
export async function measureLoad(server, newPlayer, { warmUpSeconds, seconds }) {
  const players = await Promise.all(
    Array.from({ length: CLIENTS }, (_, index) => newPlayer(server.port, index)),
  );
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
    players.map(async ({ playGame, close }) => {
      while (isRunning) await playGame(timeRoll);
      close();
    }),
  );
  await Promise.race([playing, sleep(warmUpSeconds * 1000)]);
  const start = await snapshot();
  await Promise.race([playing, sleep(seconds * 1000)]);
  const end = await snapshot();
  isRunning = false;
  await playing;

  const elapsedMs = end.at - start.at;
  return {
    roundsPerSecond: (end.rolls.length / elapsedMs) * 1000,
    p50Ms: percentile(end.rolls, 0.5),
    p99Ms: percentile(end.rolls, 0.99),
    cpuUsPerRound: ((end.cpuMs - start.cpuMs) / end.rolls.length) * 1000,
    // Whatever else the server adds up, for one round.
    ...Object.fromEntries(
      Object.entries(end.totals ?? {}).map(([name, total]) => [
        name,
        (total - start.totals[name]) / end.rolls.length,
      ]),
    ),
    peakResidentMb: end.peakResidentMb,
    driverShare: (end.driverCpuMs - start.driverCpuMs) / elapsedMs,
  };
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
