// A server under a mix of everything, at a rate that does not slow down when the server does.
import { setTimeout as sleep } from 'node:timers/promises';
import { launchParlour } from '../support/launch.js';
import { percentile } from '../support/report.js';
import { openClub } from './club.js';
import { openTable } from './tables.js';

/** The mean time between a table's moves. */
const PACE_MS = 2_000;

const TABLES_OPENED_AT_ONCE = 20;

const COUNTS = [
  'games',
  'botTurns',
  'lateBots',
  'streamedBytes',
  'deliveries',
  'events',
  'tournamentRolls',
];

export async function openEvening() {
  const server = await launchParlour({ WEBHOOK_ALLOW: '127.0.0.1' });
  const counts = Object.fromEntries(COUNTS.map((name) => [name, 0]));
  const club = await openClub(server.port, PACE_MS, counts);
  const playing = [];
  let latencies = [];
  let isOpen = true;

  /** A move or a new game is timed from when it was due, so time that a table spends behind counts too. */
  async function play({ step, close }) {
    let dueAt = performance.now() + Math.random() * PACE_MS;
    // oxlint-disable-next-line no-unmodified-loop-condition -- `close` changes it.
    while (isOpen) {
      await sleep(Math.max(dueAt - performance.now(), 0));
      if (await step()) latencies.push(performance.now() - dueAt);
      dueAt += PACE_MS * (0.5 + Math.random());
    }
    close();
  }

  async function growTo(tables) {
    while (playing.length < tables) {
      const length = Math.min(TABLES_OPENED_AT_ONCE, tables - playing.length);
      const opened = await Promise.all(
        Array.from({ length }, (_, offset) =>
          openTable(server.port, playing.length + offset, club.accounts, counts),
        ),
      );
      playing.push(...opened.map(play));
    }
  }

  async function measure(seconds) {
    const [countsBefore, before] = [{ ...counts }, await server.usage()];
    const driverBefore = process.cpuUsage();
    latencies = [];
    await sleep(seconds * 1000);
    const after = await server.usage();
    const driver = process.cpuUsage(driverBefore);
    return {
      ...Object.fromEntries(COUNTS.map((name) => [name, counts[name] - countsBefore[name]])),
      movesPerSecond: latencies.length / seconds,
      p50Ms: percentile(latencies, 0.5),
      p99Ms: percentile(latencies, 0.99),
      cores: (after.cpuMs - before.cpuMs) / 1000 / seconds,
      driverCores: (driver.user + driver.system) / 1e6 / seconds,
      residentMb: after.residentMb,
      mappedFilesMb: after.mappedFilesMb,
    };
  }

  async function close() {
    isOpen = false;
    await Promise.all([...playing, club.close()]);
    await server.stop();
    const absent = COUNTS.filter((name) => name !== 'lateBots' && counts[name] === 0);
    if (absent.length > 0) throw new Error(`The evening had no ${absent.join(', ')}.`);
  }

  return { growTo, measure, close };
}
