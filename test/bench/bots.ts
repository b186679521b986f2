// Whether thinking bots slow the API: the dice load alone, and beside games of hard bots.
import { openConnection } from './drivers/http.js';
import { restPlayer } from './drivers/rest-player.js';
import { launchParlour } from './support/launch.js';
import { measureLoad } from './support/load.js';
import { figure, median, printTable, verdict } from './support/report.js';

const BOT_GAMES = 20;

async function measure(botGames, timing) {
  const server = await launchParlour({ BOT_DELAY_MS: '0' });
  const { send, close } = await openConnection(server.port);
  const ids = [];
  while (ids.length < botGames) {
    const type = ids.length % 2 === 0 ? 'chess' : 'connect-four';
    const body = JSON.stringify({ type, players: [{ bot: 'hard' }, { bot: 'hard' }] });
    ids.push(JSON.parse(await send('POST', '/v1/games', { body })).id);
  }
  const load = await measureLoad(server, restPlayer, timing);
  let botMoves = 0;
  for (const id of ids) botMoves += JSON.parse(await send('GET', `/v1/games/${id}`)).version;
  close();
  await server.stop();
  return { ...load, botMoves };
}

export async function bots({ passes, ...timing }) {
  const [alone, beside] = [[], []];
  for (let pass = 0; pass < passes; pass += 1) {
    alone.push(await measure(0, timing));
    beside.push(await measure(BOT_GAMES, timing));
  }
  const both = (name) => [alone, beside].map((runs) => median(runs.map((run) => run[name])));
  const row = (label, name) => [label, ...both(name).map((value) => figure(value)), ''];
  const ratio = both('p99Ms')[1] / both('p99Ms')[0];
  printTable(
    ['Dice', 'Alone', `Beside ${BOT_GAMES} bot games`, 'Must'],
    [
      row('Rounds/s', 'roundsPerSecond'),
      row('p99, ms', 'p99Ms'),
      row('Peak memory, MB', 'peakResidentMb'),
      row('Moves that bots made meanwhile', 'botMoves'),
      ['p99 ÷ alone', '', figure(ratio, 2), `3: ${verdict(ratio <= 3)}`],
    ],
  );
}
