// What an import of the largest file allowed costs the games that go on beside it.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_IMPORT_BYTES } from '../../src/services/archive/imports.js';
import { dataPath } from '../support/public-data.js';
import { restPlayer } from './drivers/rest-player.js';
import { launchParlour } from './support/launch.js';
import { rollsDuring } from './support/load.js';
import { figure, percentile, printTable, verdict } from './support/report.js';

const DICE_CLIENTS = 8;
const MAX_P99_RATIO = 3;

/** Tournament games, over and over, for as long as another whole one fits. */
function largestFile() {
  const games = readFileSync(dataPath('chess', 'games-twic.pgn'), 'utf8').split(/(?=\[Event ")/);
  const chosen = [];
  for (let bytes = 0; ;) {
    const game = games[chosen.length % games.length];
    bytes += Buffer.byteLength(game);
    if (bytes > MAX_IMPORT_BYTES) return { file: chosen.join(''), gameCount: chosen.length };
    chosen.push(game);
  }
}

const rollsOfAll = async (players, period) =>
  (await Promise.all(players.map((player) => rollsDuring(player, period)))).flat();

async function timeImport(port, file) {
  const startedAt = performance.now();
  const response = await fetch(`http://127.0.0.1:${port}/v1/imports`, {
    method: 'POST',
    body: file,
  });
  // Parsed later, so that the driver's own work is not counted as the rolls' latency.
  const answer = await response.blob();
  if (response.status !== 201) throw new Error(await answer.text());
  return { answer, seconds: (performance.now() - startedAt) / 1000 };
}

const latencyRow = (name, rolls) => [
  name,
  figure(rolls.length),
  ...[0.5, 0.99, 1].map((share) => figure(percentile(rolls, share), 1)),
];

export async function imports({ seconds, warmUpSeconds }) {
  const { file, gameCount } = largestFile();
  const server = await launchParlour();
  const players = await Promise.all(
    Array.from({ length: DICE_CLIENTS }, (_, index) => restPlayer(server.port, index)),
  );

  await rollsOfAll(players, sleep(warmUpSeconds * 1000));
  const before = await rollsOfAll(players, sleep(seconds * 1000));
  const importing = timeImport(server.port, file);
  const during = await rollsOfAll(players, importing);
  const after = await rollsOfAll(players, sleep(seconds * 1000));
  for (const { close } of players) close();
  const alone = await timeImport(server.port, file);
  await server.stop();

  const beside = await importing;
  const { items } = JSON.parse(await beside.answer.text());
  if (items.length !== gameCount)
    throw new Error(`${items.length} of ${gameCount} games were kept.`);
  const plies = items.reduce((sum, { version }) => sum + version, 0);

  printTable(
    [`Dice rolls, ${DICE_CLIENTS} clients`, 'Rolls', 'p50 ms', 'p99 ms', 'Longest ms'],
    [
      latencyRow('Before the import', before),
      latencyRow('During it', during),
      latencyRow('After it', after),
    ],
  );
  printTable(
    ['Bytes', 'Games', 'Plies', 'Seconds alone', 'Seconds beside the rolls'],
    [
      [
        ...[Buffer.byteLength(file), gameCount, plies].map((count) => figure(count)),
        figure(alone.seconds, 1),
        figure(beside.seconds, 1),
      ],
    ],
  );
  const ratio = percentile(during, 0.99) / percentile([...before, ...after], 0.99);
  console.log(
    `\nA roll's p99 is ${figure(ratio, 2)} times that with no import. ` +
      `At most ${MAX_P99_RATIO}: ${verdict(ratio <= MAX_P99_RATIO)}.`,
  );
}
