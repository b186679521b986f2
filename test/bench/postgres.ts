import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { peerPlayer } from './drivers/peer-player.js';
import { restPlayer } from './drivers/rest-player.js';
import { launchParlour, launchPeer, startDurableCluster } from './support/launch.js';
import { CLIENTS, measureLoad } from './support/load.js';
import { figure, medians, printTable, verdict } from './support/report.js';

const TARGET = 8;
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

const sum = (values) => values.reduce((total, value) => total + value, 0);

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

async function measure(cluster, admin, { nodes, launch, newPlayer }, timing) {
  await admin.query('CREATE DATABASE bench');
  await admin.query('CHECKPOINT');
  const env = { DATABASE_URL: cluster.url.replace(/postgres$/, 'bench') };
  const servers = await Promise.all(Array.from({ length: nodes }, () => launch(env)));

  async function usage() {
    const usages = await Promise.all(servers.map((server) => server.usage()));
    const { rows } = await admin.query(
      `SELECT (pg_current_wal_lsn() - '0/0')::float8 AS "walBytes",
         pg_database_size('bench')::float8 AS "storedBytes",
         pg_snapshot_xmax(pg_current_snapshot())::text::float8 AS transactions`,
    );
    return {
      cpuMs: sum(usages.map(({ cpuMs }) => cpuMs)),
      peakResidentMb: Math.max(...usages.map(({ peakResidentMb }) => peakResidentMb)),
      totals: { ...rows[0], databaseCpuMs: cpuMsOf(cluster) },
    };
  }

  const result = await measureLoad(
    { port: servers.map(({ port }) => port), usage },
    newPlayer,
    timing,
  );
  await Promise.all(servers.map((server) => server.stop()));
  await admin.query('DROP DATABASE bench WITH (FORCE)');
  return result;
}

export async function postgres({ passes, only, ...timing }) {
  const cluster = await startDurableCluster();
  const admin = new pg.Client(cluster.url);
  await admin.connect();
  console.log(`PostgreSQL ${(await admin.query('SHOW server_version')).rows[0].server_version}`);

  const names = only ?? Object.keys(CONTESTANTS);
  const samples = Object.fromEntries(names.map((name) => [name, []]));
  // In turns, so that a slow spell of the machine falls on all alike.
  for (let pass = 0; pass < passes; pass += 1) {
    for (const name of names)
      samples[name].push(await measure(cluster, admin, CONTESTANTS[name], timing));
  }
  await admin.end();
  cluster.remove();

  const results = names.map((name) => ({ name, ...CONTESTANTS[name], ...medians(samples[name]) }));
  const peer = results.find(({ name }) => name === 'peer');
  function againstPeer(result) {
    if (peer === undefined || result === peer) return '';
    const ratio = result.roundsPerSecond / peer.roundsPerSecond;
    return `${figure(ratio, 1)}: ${verdict(ratio >= TARGET)}`;
  }
  printTable(
    [`${CLIENTS} clients`, 'Rounds/s', 'p50 ms', 'p99 ms', 'Peak MB', `÷ peer, must be ${TARGET}`],
    results.map((result) => [
      result.label,
      figure(result.roundsPerSecond),
      figure(result.p50Ms, 1),
      figure(result.p99Ms, 1),
      figure(result.peakResidentMb),
      againstPeer(result),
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
}
