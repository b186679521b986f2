import { peerPlayer } from './drivers/peer-player.js';
import { restPlayer } from './drivers/rest-player.js';
import { launch, launchParlour, launchPeer } from './support/launch.js';
import { CLIENTS, measureLoad } from './support/load.js';
import { figure, medians, printTable, verdict } from './support/report.js';

const CONTESTANTS = {
  parlour: { label: 'Parlour', start: launchParlour, newPlayer: restPlayer },
  keyed: {
    label: 'Parlour, a key on every write',
    start: launchParlour,
    newPlayer: (port, index) => restPlayer(port, index, { withKeys: true }),
  },
  memory: {
    label: 'boardgame.io, in memory',
    start: () => launchPeer('memory'),
    newPlayer: peerPlayer,
  },
  flatFile: {
    label: 'boardgame.io, FlatFile',
    start: () => launchPeer('flat-file'),
    newPlayer: peerPlayer,
  },
  ceiling: {
    label: 'Ceiling',
    start: () => launch('../servers/ceiling.js'),
    newPlayer: restPlayer,
  },
};

function printTargets({ parlour, memory, flatFile, ceiling }) {
  const atLeast = (label, value, must, aim) => [
    label,
    figure(value, 2),
    `${must}: ${verdict(value >= must)}`,
    `${aim}: ${verdict(value >= aim)}`,
  ];
  const atMost = (label, value, must, aim) => [
    label,
    figure(value, 2),
    `${must}: ${verdict(value <= must)}`,
    `${aim}: ${verdict(value <= aim)}`,
  ];
  printTable(
    ['Parlour', 'Measured', 'Must', 'Aim'],
    [
      atLeast('Rounds/s ÷ FlatFile', parlour.roundsPerSecond / flatFile.roundsPerSecond, 4, 8),
      atLeast('Rounds/s ÷ in memory', parlour.roundsPerSecond / memory.roundsPerSecond, 0.8, 1.5),
      atLeast('Rounds/s ÷ ceiling', parlour.roundsPerSecond / ceiling.roundsPerSecond, 0.4, 0.7),
      atMost('p99 ÷ FlatFile', parlour.p99Ms / flatFile.p99Ms, 0.5, 0.25),
      atMost('Peak memory, MB', parlour.peakResidentMb, 300, 200),
    ],
  );
}

export async function throughput({ passes, only, against, ...timing }) {
  const other = {
    label: 'The other checkout',
    start: () => launchParlour({}, against),
    newPlayer: restPlayer,
  };
  const contestants = { ...CONTESTANTS, other };
  const names = [...(only ?? Object.keys(CONTESTANTS)), ...(against ? ['other'] : [])];
  const samples = Object.fromEntries(names.map((name) => [name, []]));
  // In turns, so that a slow spell of the machine falls on all alike.
  for (let pass = 0; pass < passes; pass += 1) {
    for (const name of names) {
      const server = await contestants[name].start();
      samples[name].push(await measureLoad(server, contestants[name].newPlayer, timing));
      await server.stop();
    }
  }

  const results = Object.fromEntries(names.map((name) => [name, medians(samples[name])]));
  printTable(
    [`${CLIENTS} clients`, 'Rounds/s', 'p50 ms', 'p99 ms', 'CPU µs/round', 'Peak MB', 'Driver CPU'],
    Object.entries(results).map(([name, result]) => [
      contestants[name].label,
      figure(result.roundsPerSecond),
      figure(result.p50Ms, 1),
      figure(result.p99Ms, 1),
      figure(result.cpuUsPerRound),
      figure(result.peakResidentMb),
      `${figure(result.driverShare * 100)}%`,
    ]),
  );
  if (only === undefined) printTargets(results);
}
