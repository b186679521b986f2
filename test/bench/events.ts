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
const TURN = { warmUpSeconds: 0.2, seconds: 0.8 };

async function signUp({ port }) {
  const { send, close } = await openConnection(port);
  const body = JSON.stringify({ name: 'Back end', password: 'a long password' });
  const { token } = JSON.parse(await send('POST', '/v1/accounts', { body }));
  close();
  return token;
}

/** A running server, and a way to load it for a while. */
async function contender(players, checkout) {
  const server = await launchParlour({}, checkout);
  const account = players === 'users' ? await signUp(server) : undefined;
  const newPlayer = (port, index) => restPlayer(port, index, { account });
  const rate = async (timing) => (await measureLoad(server, newPlayer, timing)).roundsPerSecond;
  return { server, rate };
}

/** Both servers stay up and are loaded in short turns, since a shared machine drifts by more than 3%. */
async function costRow(players, { against, passes, seconds, warmUpSeconds }) {
  const [ours, other] = [await contender(players), await contender(players, against)];
  for (const { rate } of [ours, other]) await rate({ warmUpSeconds, seconds: 1 });
  const ratios = [];
  for (let turn = 0; turn < passes * seconds; turn += 1) {
    const rates = new Map();
    for (const side of turn % 2 === 0 ? [ours, other] : [other, ours])
      rates.set(side, await side.rate(TURN));
    ratios.push(rates.get(ours) / rates.get(other));
  }
  for (const { server } of [ours, other]) await server.stop();
  const least = 1 - MAX_LOSS[players];
  return [
    players === 'users' ? "One account's users" : 'Guests',
    figure(median(ratios), 2),
    [0.25, 0.75].map((share) => figure(percentile(ratios, share), 2)).join(' to '),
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
    ['Dice games of', 'Rounds/s ÷ the other checkout', 'Middle half of the turns', 'Must'],
    [await costRow('guests', options), await costRow('users', options)],
  );
}
