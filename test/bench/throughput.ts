// The dice game against the ceiling and boardgame.io, under three workloads.
import { longPeerPlayer, peerPlayer } from './drivers/peer-player.js';
import { longRestPlayer, restPlayer } from './drivers/rest-player.js';
import { launchCeiling, launchParlour, launchPeer } from './support/launch.js';
import { CLIENTS, measureByTurns } from './support/load.js';
import { figure, medians, printTable } from './support/report.js';
import { printTargets } from './support/targets.js';

const OVER_REST = { whole: restPlayer, long: longRestPlayer };
const OVER_SOCKETS = { whole: peerPlayer, long: longPeerPlayer };

/** A server loads its file server and OpenAPI when they are first asked for. */
async function launchBrowsed() {
  const server = await launchParlour();
  for (const path of ['/docs', '/docs/json'])
    await (await fetch(`http://127.0.0.1:${server.port}${path}`)).text();
  return server;
}

const CONTESTANTS = {
  parlour: { label: 'Parlour', start: launchParlour, players: OVER_REST },
  keyed: {
    label: 'Parlour, a key on every write',
    start: launchParlour,
    players: { whole: (port, index) => restPlayer(port, index, { withKeys: true }) },
  },
  browsed: {
    label: 'Parlour, with /docs opened first',
    start: launchBrowsed,
    players: { whole: restPlayer },
  },
  memory: {
    label: 'boardgame.io, in memory',
    start: () => launchPeer('memory'),
    players: OVER_SOCKETS,
  },
  flatFile: {
    label: 'boardgame.io, FlatFile',
    start: () => launchPeer('flat-file'),
    players: OVER_SOCKETS,
  },
  unqueued: {
    label: 'The same, no write queue',
    start: () => launchPeer('flat-file-unqueued'),
    players: OVER_SOCKETS,
  },
  ceiling: { label: 'Ceiling', start: launchCeiling, players: OVER_REST },
};

const WORKLOADS = {
  whole: { label: `Whole games, ${CLIENTS} clients`, games: 'whole', clients: CLIENTS },
  long: { label: `Long games, ${CLIENTS} clients`, games: 'long', clients: CLIENTS },
  alone: { label: 'Whole games, one client', games: 'whole', clients: 1 },
};

/** `passes` is by workload, and each pass has its figures by contestant. */
function targetsOf({ whole, long, alone }) {
  const against = (passes, other, name) =>
    passes?.filter((pass) => other in pass).map((pass) => pass.parlour[name] / pass[other][name]);
  const loaded = Object.entries({ 'whole games': whole, 'long games': long });
  return [
    ...loaded.map(([games, passes]) => ({
      label: `Rounds/s ÷ the ceiling's, ${games}`,
      values: against(passes, 'ceiling', 'roundsPerSecond'),
      atLeast: [0.72, 0.85],
    })),
    ...loaded.map(([games, passes]) => ({
      label: `Processor time ÷ the ceiling's, ${games}`,
      values: against(passes, 'ceiling', 'cpuUsPerRound'),
      atMost: [2, 1.5],
    })),
    ...loaded.map(([games, passes]) => ({
      label: `Rounds/s ÷ FlatFile's, ${games}`,
      values: against(passes, 'flatFile', 'roundsPerSecond'),
      atLeast: [7, 10],
    })),
    ...loaded.map(([games, passes]) => ({
      label: `Rounds/s ÷ FlatFile's with no write queue, ${games}`,
      values: against(passes, 'unqueued', 'roundsPerSecond'),
      atLeast: [7, 10],
    })),
    {
      label: "p99 ÷ FlatFile's, whole games",
      values: against(whole, 'flatFile', 'p99Ms'),
      atMost: [0.5, 0.25],
    },
    ...loaded.map(([games, passes]) => ({
      label: `Rounds/s ÷ boardgame.io's in memory, ${games}`,
      values: against(passes, 'memory', 'roundsPerSecond'),
      atLeast: [0.8, 1.5],
    })),
    {
      label: "One client's median roll ÷ the ceiling's",
      values: against(alone, 'ceiling', 'p50Ms'),
      atMost: [1.5, 1.2],
    },
    {
      label: 'Peak memory, MB',
      values: whole?.map((pass, index) =>
        Math.max(pass.parlour.peakResidentMb, long?.[index].parlour.peakResidentMb ?? 0),
      ),
      atMost: [200, 160],
      decimals: 0,
    },
    ...loaded.map(([games, passes]) => ({
      label: `Rounds/s ÷ the other checkout's, ${games}`,
      values: against(passes, 'other', 'roundsPerSecond'),
    })),
  ].filter(({ values }) => values?.length > 0);
}

async function measurePass(contestants, { games, clients }, timing) {
  const entered = Object.entries(contestants).filter(([, { players }]) => games in players);
  const loads = [];
  for (const [, { start, players }] of entered)
    loads.push({ server: await start(), newPlayer: players[games] });
  const figures = await measureByTurns(loads, { ...timing, clients });
  await Promise.all(loads.map(({ server }) => server.stop()));
  return Object.fromEntries(entered.map(([name], index) => [name, figures[index]]));
}

function printWorkload({ label }, contestants, passes) {
  printTable(
    [label, 'Rounds/s', 'p50 ms', 'p99 ms', 'CPU µs/round', 'Peak MB', 'Driver CPU'],
    Object.keys(passes[0]).map((name) => {
      const result = medians(passes.map((pass) => pass[name]));
      return [
        contestants[name].label,
        figure(result.roundsPerSecond),
        figure(result.p50Ms, 2),
        figure(result.p99Ms, 1),
        figure(result.cpuUsPerRound),
        figure(result.peakResidentMb),
        `${figure(result.driverShare * 100)}%`,
      ];
    }),
  );
}

/** Those of `all` that `only` names, or all if it names none of them. */
function chosen(all, only = []) {
  const named = Object.entries(all).filter(([name]) => only.includes(name));
  return named.length > 0 ? Object.fromEntries(named) : all;
}

export async function throughput({ passes, only, against, ...timing }) {
  const other = {
    label: 'The other checkout',
    start: () => launchParlour({}, against),
    players: OVER_REST,
  };
  const contestants = { ...chosen(CONTESTANTS, only), ...(against && { other }) };
  const results = {};
  for (const [name, workload] of Object.entries(chosen(WORKLOADS, only))) {
    results[name] = [];
    for (let pass = 0; pass < passes; pass += 1)
      results[name].push(await measurePass(contestants, workload, timing));
    printWorkload(workload, contestants, results[name]);
  }
  if ('parlour' in contestants) printTargets(targetsOf(results));
}
