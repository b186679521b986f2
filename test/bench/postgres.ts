import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { peerPlayer } from './drivers/peer-player.js';
import { restPlayer } from './drivers/rest-player.js';
import { launchParlour, launchPeer, startDurableCluster } from './support/launch.js';
import { CLIENTS, measureByTurns } from './support/load.js';
import { figure, medians, printTable, sum } from './support/report.js';
import { printTargets } from './support/targets.js';

const MS_PER_TICK = 10;

const CONTESTANTS = {
  one: { label: 'Parlour, one node', nodes: 1, launch: launchParlour, newPlayer: restPlayer },
  two: {
    label: 'Two nodes, requests in turn',
    nodes: 2,
    launch: launchParlour,
    newPlayer: restPlayer,
  },
  sticky: {
    label: 'Two nodes, a client on one',
    nodes: 2,
    launch: launchParlour,
    newPlayer: (ports, index) => restPlayer(ports[index % ports.length], index),
  },
  peer: {
    label: 'boardgame.io, bgio-postgres',
    nodes: 1,
    launch: (env) => launchPeer('postgres', env),
    newPlayer: ([port]) => peerPlayer(port),
  },
};

/** The fields of /proc/PID/stat from the state on, or none if the process has ended. */
function statOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
  } catch {
    return [];
  }
}

/** Of the server and its children, those that have ended too. Linux only. */
function cpuMsOf({ folder }) {
  const [server] = readFileSync(join(folder, 'data/postmaster.pid'), 'utf8').split('\n');
  const children = readdirSync('/proc')
    .map(statOf)
    .filter(([, parent]) => parent === server);
  const ticks = [statOf(server), ...children].flatMap((stat) => stat.slice(11, 15).map(Number));
  return sum(ticks) * MS_PER_TICK;
}

/** A contestant's nodes as one server, on a database of their own. */
async function launchNodes(cluster, admin, name) {
  const { nodes, launch } = CONTESTANTS[name];
  const database = `bench_${name}`;
  await admin.query(`CREATE DATABASE ${database}`);
  const env = { DATABASE_URL: cluster.url.replace(/postgres$/, database) };
  const servers = await Promise.all(Array.from({ length: nodes }, () => launch(env)));

  async function usage() {
    const usages = await Promise.all(servers.map((server) => server.usage()));
    const { rows } = await admin.query(
      `SELECT (pg_current_wal_lsn() - '0/0')::float8 AS "walBytes",
         pg_database_size('${database}')::float8 AS "storedBytes",
         pg_snapshot_xmax(pg_current_snapshot())::text::float8 AS transactions`,
    );
    return {
      cpuMs: sum(usages.map(({ cpuMs }) => cpuMs)),
      peakResidentMb: Math.max(...usages.map(({ peakResidentMb }) => peakResidentMb)),
      totals: { ...rows[0], databaseCpuMs: cpuMsOf(cluster) },
    };
  }

  async function stop() {
    await Promise.all(servers.map((server) => server.stop()));
    await admin.query(`DROP DATABASE ${database} WITH (FORCE)`);
  }

  return { port: servers.map(({ port }) => port), usage, stop };
}

async function measurePass(cluster, admin, names, timing) {
  const loads = [];
  for (const name of names) {
    const server = await launchNodes(cluster, admin, name);
    loads.push({ server, newPlayer: CONTESTANTS[name].newPlayer });
  }
  await admin.query('CHECKPOINT');
  const figures = await measureByTurns(loads, timing);
  for (const { server } of loads) await server.stop();
  return Object.fromEntries(names.map((name, index) => [name, figures[index]]));
}

export async function postgres({ passes, only, ...timing }) {
  const cluster = await startDurableCluster();
  const admin = new pg.Client(cluster.url);
  await admin.connect();
  console.log(`PostgreSQL ${(await admin.query('SHOW server_version')).rows[0].server_version}`);

  const names = only ?? Object.keys(CONTESTANTS);
  const measured = [];
  for (let pass = 0; pass < passes; pass += 1)
    measured.push(await measurePass(cluster, admin, names, timing));
  await admin.end();
  cluster.remove();

  const results = names.map((name) => ({
    label: CONTESTANTS[name].label,
    ...medians(measured.map((pass) => pass[name])),
  }));
  printTable(
    [`${CLIENTS} clients`, 'Rounds/s', 'p50 ms', 'p99 ms', 'Peak MB'],
    results.map((result) => [
      result.label,
      figure(result.roundsPerSecond),
      figure(result.p50Ms, 1),
      figure(result.p99Ms, 1),
      figure(result.peakResidentMb),
    ]),
  );
  printTable(
    [
      'For one round',
      'Node CPU µs',
      'Database CPU µs',
      'Transactions',
      'WAL bytes',
      'Stored bytes',
    ],
    results.map((result) => [
      result.label,
      figure(result.cpuUsPerRound),
      figure(result.databaseCpuMs * 1000),
      figure(result.transactions, 2),
      figure(result.walBytes),
      figure(result.storedBytes),
    ]),
  );
  if (!names.includes('peer')) return;
  printTargets(
    names
      .filter((name) => name !== 'peer')
      .map((name) => ({
        label: `${CONTESTANTS[name].label}: rounds/s ÷ the peer's`,
        values: measured.map((pass) => pass[name].roundsPerSecond / pass.peer.roundsPerSecond),
        atLeast: [8, 12],
        decimals: 1,
      })),
  );
}
