// What an entry adds to the SQLite file, with its indexes and its share of its game's rows.
import { readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ParlourClient } from '../../src/client/index.js';
import { dataPath } from '../support/public-data.js';
import { launchParlour, WORK_FOLDER } from './support/launch.js';
import { figure, printTable } from './support/report.js';
import { printTargets } from './support/targets.js';

const POKER_TABLES = 20;
const MOVES_A_TABLE = 200;

/** Mostly checks and calls, so that hands are long and few seats go bust. */
function pokerMove(legal, turn) {
  const wanted = turn % 11 === 0 ? ['raise', 'bet'] : turn % 5 === 0 ? ['fold'] : [];
  const named = (types) => legal.find(({ type }) => types.includes(type));
  return named(wanted) ?? named(['check', 'call']);
}

async function playPoker(client) {
  const players = Array.from({ length: 9 }, (_, seat) => `Player ${seat}`);
  let entries = 0;
  for (let table = 0; table < POKER_TABLES; table += 1) {
    const created = await client.createGame({ type: 'texas-holdem', players });
    let game = created;
    while (game.version < MOVES_A_TABLE && game.outcome === null)
      game = await client.move(created, { move: pokerMove(game.you.legal, game.version + table) });
    entries += game.version + 1;
  }
  return entries;
}

async function importChess(client) {
  const file = readFileSync(dataPath('chess', 'games-twic.pgn'), 'utf8');
  const { items } = await client.importGames(file);
  return items.reduce((plies, { version }) => plies + version, 0);
}

/** Stopping folds the write-ahead log into the file. */
async function bytesEach(work, checkout) {
  const file = join(WORK_FOLDER, 'disk.db');
  const start = () => launchParlour({ DATABASE_URL: `file:${file}` }, checkout);
  rmSync(file, { force: true });
  await (await start()).stop();
  const emptyBytes = statSync(file).size;
  const server = await start();
  const count = await work(new ParlourClient({ url: `http://127.0.0.1:${server.port}` }));
  await server.stop();
  return (statSync(file).size - emptyBytes) / count;
}

export async function disk({ against }) {
  const results = [];
  const works = { 'A nine-seat poker entry': playPoker, 'An imported ply': importChess };
  for (const [label, work] of Object.entries(works)) {
    const own = await bytesEach(work);
    results.push({ label, own, other: against && (await bytesEach(work, against)) });
  }
  printTable(
    ['Bytes', 'This checkout', 'The other'],
    results.map(({ label, own, other }) => [label, figure(own), other ? figure(other) : '']),
  );
  if (!against) return;
  printTargets(
    results.map(({ label, own, other }) => ({
      label: `${label} ÷ the other checkout's`,
      values: [own / other],
      atMost: [0.5, 0.25],
    })),
  );
}
