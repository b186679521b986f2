// What accounts' events cost the dice game, and how soon one reaches its stream.
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { openConnection } from './drivers/http.js';
import { restPlayer } from './drivers/rest-player.js';
import { launchParlour } from './support/launch.js';
import { measureLoad } from './support/load.js';
import { figure, median, percentile, printTable, verdict } from './support/report.js';

const MAX_LOSS = { guests: 0.03, users: 0.15 };
const MAX_P99_RATIO = 2;

async function signUp({ port }) {
  const { send, close } = await openConnection(port);
  const body = JSON.stringify({ name: 'Back end', password: 'a long password' });
  const { token } = JSON.parse(await send('POST', '/v1/accounts', { body }));
  close();
  return token;
}

async function roundsPerSecond(players, checkout, timing) {
  const server = await launchParlour({}, checkout);
  const account = players === 'users' ? await signUp(server) : undefined;
  const load = await measureLoad(
    server,
    (port, index) => restPlayer(port, index, { account }),
    timing,
  );
  await server.stop();
  return load.roundsPerSecond;
}

/** The two take turns to go first, and each pass gives one ratio. */
async function costRow(players, { against, passes, ...timing }) {
  const ratios = [];
  for (let pass = 0; pass < passes; pass += 1) {
    const order = pass % 2 === 0 ? [undefined, against] : [against, undefined];
    const rates = new Map();
    for (const checkout of order)
      rates.set(checkout, await roundsPerSecond(players, checkout, timing));
    ratios.push(rates.get(undefined) / rates.get(against));
  }
  const least = 1 - MAX_LOSS[players];
  return [
    players === 'users' ? "One account's users" : 'Guests',
    figure(median(ratios), 2),
    `${figure(Math.min(...ratios), 2)} to ${figure(Math.max(...ratios), 2)}`,
    `${least}: ${verdict(median(ratios) >= least)}`,
  ];
}

/** Calls `onEvent` with the game and the version of each turn and ending. */
function followFeed({ port }, token, onEvent) {
  const socket = connect({ port, host: '127.0.0.1' });
  socket.write(
    `GET /v1/me/events HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer ${token}\r\n` +
      'accept: text/event-stream\r\n\r\n',
  );
  let tail = '';
  return socket.on('data', (chunk: Buffer) => {
    const text = tail + chunk.latin1Slice();
    const end = text.lastIndexOf('\n\n') + 1;
    for (const [, id, version] of text
      .slice(0, end)
      .matchAll(/"gameId":"([^"]+)","version":([1-9]\d*)/g))
      onEvent(id, Number(version));
    tail = text.slice(end);
  });
}

/** Every client rolls one long game of the account's. Both latencies start when the roll is sent. */
async function latencyRow({ warmUpSeconds, seconds }) {
  const server = await launchParlour();
  const token = await signUp(server);
  const sentAt = new Map();
  const arrivals = [];
  const feed = followFeed(server, token, (id, version) => {
    const at = performance.now();
    arrivals.push({ at, ms: at - sentAt.get(`${id} ${version}`) });
    sentAt.delete(`${id} ${version}`);
  });
  async function newPlayer(port, index) {
    const { send, close } = await openConnection(port);
    const players = ['John', 'Tom'].map((name) => ({ name, externalId: `${name} ${index}` }));
    const body = JSON.stringify({ players, options: { target: 200 } });
    async function playGame(timeRoll) {
      const { id } = JSON.parse(await send('POST', '/v1/games', { body, token }));
      for (
        let version = 2, answer = '"status":"active"';
        answer.includes('"status":"active"');
        version += 2
      ) {
        sentAt.set(`${id} ${version}`, performance.now());
        answer = await timeRoll(() => send('POST', `/v1/games/${id}/rolls`, { token }));
      }
    }
    return { playGame, close };
  }

  const from = performance.now() + warmUpSeconds * 1000;
  const { p99Ms, roundsPerSecond: rate } = await measureLoad(server, newPlayer, {
    warmUpSeconds,
    seconds,
  });
  await sleep(2_000);
  feed.destroy();
  await server.stop();
  if (sentAt.size > 0) throw new Error(`${sentAt.size} events had not arrived two seconds later.`);

  const streamMs = percentile(
    arrivals.filter(({ at }) => at >= from).map(({ ms }) => ms),
    0.99,
  );
  const ratio = streamMs / p99Ms;
  return [
    figure(rate),
    figure(p99Ms, 1),
    figure(streamMs, 1),
    figure(ratio, 2),
    `${MAX_P99_RATIO}: ${verdict(ratio <= MAX_P99_RATIO)}`,
  ];
}

export async function events(options) {
  printTable(
    ['Rounds/s', "The mover's p99, ms", "The stream's p99, ms", 'Stream ÷ mover', 'Must'],
    [await latencyRow(options)],
  );
  if (options.against === undefined) {
    console.log(
      '\nFor the cost to the dice game, name a checkout without events: --against FOLDER.',
    );
    return;
  }
  printTable(
    ['Dice games of', 'Rounds/s ÷ the other checkout', 'Range of the passes', 'Must'],
    [await costRow('guests', options), await costRow('users', options)],
  );
}
