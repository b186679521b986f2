// What open streams cost, and how soon an entry reaches a game's watchers.
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { openConnection } from './drivers/http.js';
import { launchParlour } from './support/launch.js';
import { CLIENTS } from './support/load.js';
import { figure, percentile, printTable, verdict } from './support/report.js';

const GAMES = 1_000;
const WATCHERS_PER_GAME = 5;

/** The first watcher of a game holds its seats; the others are spectators. */
async function watch(port, game, hasToken, onRound) {
  const socket = connect({ port, host: '127.0.0.1' });
  const authorization = hasToken ? `authorization: Bearer ${game.token}\r\n` : '';
  socket.write(
    `GET /v1/games/${game.id}/events HTTP/1.1\r\nhost: localhost\r\n${authorization}\r\n`,
  );
  let received = '';
  while (!received.includes('\ndata: ')) received += String(await once(socket, 'data'));

  let tail = '';
  socket.on('data', (chunk: Buffer) => {
    const text = tail + chunk.latin1Slice();
    const end = text.lastIndexOf('\n\n') + 1;
    for (const [, version] of text.slice(0, end).matchAll(/\nid: (\d*[02468])\n/g))
      onRound(Number(version) / 2);
    tail = text.slice(end);
  });
  return socket;
}

/** Each client rolls its share of the games in turn. Gives how long each roll took. */
async function rollAll(connections, games, seconds) {
  const endAt = performance.now() + seconds * 1000;
  const latencies = [];
  await Promise.all(
    connections.map(async ({ send }, client) => {
      const own = games.filter((_game, index) => index % CLIENTS === client);
      for (let turn = 0; performance.now() < endAt; turn += 1) {
        const { id, token, sentAt } = own[turn % own.length];
        const startedAt = performance.now();
        sentAt.push(startedAt);
        await send('POST', `/v1/games/${id}/rolls`, { token });
        latencies.push(performance.now() - startedAt);
      }
    }),
  );
  return latencies;
}

export async function streams({ seconds, warmUpSeconds }) {
  const server = await launchParlour();
  const connections = await Promise.all(
    Array.from({ length: CLIENTS }, () => openConnection(server.port)),
  );
  const body = JSON.stringify({ players: ['John', 'Tom'], options: { target: 10_000 } });
  const games = [];
  while (games.length < GAMES) {
    // By round, from 1: when its roll was sent.
    games.push({
      ...JSON.parse(await connections[0].send('POST', '/v1/games', { body })),
      sentAt: [0],
    });
  }
  await rollAll(connections, games, warmUpSeconds);
  const before = await server.usage();

  let deliveries = [];
  const sockets = [];
  for (const game of games) {
    const onRound = (round) => deliveries.push(performance.now() - game.sentAt[round]);
    const watchers = Array.from({ length: WATCHERS_PER_GAME }, (_, index) =>
      watch(server.port, game, index === 0, onRound),
    );
    sockets.push(...(await Promise.all(watchers)));
  }
  const idle = await server.usage();

  await rollAll(connections, games, warmUpSeconds);
  await sleep(200);
  deliveries = [];
  const rolls = await rollAll(connections, games, seconds);
  await sleep(200);
  const loaded = await server.usage();
  if (deliveries.length !== rolls.length * WATCHERS_PER_GAME) {
    throw new Error(`${rolls.length} rolls reached watchers ${deliveries.length} times.`);
  }

  const addedMb = loaded.peakResidentMb - before.residentMb;
  const [moverMs, watcherMs] = [rolls, deliveries].map((times) => percentile(times, 0.99));
  printTable(
    [`${figure(sockets.length)} streams over ${figure(GAMES)} games`, 'Measured', 'Must'],
    [
      ['Memory added while idle, MB', figure(idle.residentMb - before.residentMb), ''],
      ['Memory added at the peak of load, MB', figure(addedMb), `150: ${verdict(addedMb < 150)}`],
      ['Rounds/s, each sent to five', figure(rolls.length / seconds), ''],
      ["The mover's p99, ms", figure(moverMs, 1), ''],
      ["A watcher's p99 from the same moment, ms", figure(watcherMs, 1), ''],
      [
        'Watcher ÷ mover',
        figure(watcherMs / moverMs, 2),
        `2: ${verdict(watcherMs <= 2 * moverMs)}`,
      ],
    ],
  );

  sockets.forEach((socket) => socket.destroy());
  connections.forEach(({ close }) => close());
  await server.stop();
}
