// What an ordinary player feels of one other address that floods the server.
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { openConnection } from './drivers/http.js';
import { FLOODS } from './support/floods.js';
import { launchParlour } from './support/launch.js';
import { figure, median, percentile, printTable, verdict } from './support/report.js';

const MAX_ROLL_RATIO = 5;
const MAX_BOT_SECONDS = 5;
const MAX_MEMORY_MB = 400;

// The player stays inside the rate limit too.
const BETWEEN_ROLLS_MS = 20;
const BOT_PATIENCE_SECONDS = 30;

const SETTINGS = {
  NODE_OPTIONS: '--max-old-space-size=512',
  RATE_LIMIT_PER_MINUTE: '6000',
  TRUST_PROXY: 'true',
};

// All traffic is on loopback. The flood only names this address, as a proxy would.
const FLOOD_ADDRESS = '192.0.2.1';

function flooderOf({ port }, signal) {
  const counts = { answered: 0, refused: 0 };
  async function send(method, path, { body, token, isIgnored } = {}) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      signal,
      body: typeof body === 'object' ? JSON.stringify(body) : body,
      headers: {
        'x-forwarded-for': FLOOD_ADDRESS,
        ...(token && { authorization: `Bearer ${token}` }),
      },
    });
    counts[response.ok ? 'answered' : 'refused'] += 1;
    // Parsing large answers here would be counted as the player's latency.
    const read = isIgnored ? response.body.pipeTo(new WritableStream()) : response.json();
    return { status: response.status, body: await read };
  }
  return { port, address: FLOOD_ADDRESS, signal, send, counts };
}

async function create({ send }, order) {
  return JSON.parse(await send('POST', '/v1/games', { body: JSON.stringify(order) }));
}

async function timeRolls(player, seconds) {
  const { id, token } = await create(player, {
    players: ['Ann', 'Bea'],
    options: { target: 10_000 },
  });
  const latencies = [];
  for (const endAt = performance.now() + seconds * 1000; performance.now() < endAt;) {
    const sentAt = performance.now();
    await player.send('POST', `/v1/games/${id}/rolls`, { token });
    latencies.push(performance.now() - sentAt);
    await sleep(BETWEEN_ROLLS_MS);
  }
  return latencies;
}

async function timeBot(player) {
  const startedAt = performance.now();
  const { id } = await create(player, { type: 'chess', players: [{ bot: 'hard' }, 'Ann'] });
  const seen = await player.send('GET', `/v1/games/${id}?after=0&wait=${BOT_PATIENCE_SECONDS}`);
  return JSON.parse(seen).version > 0 ? (performance.now() - startedAt) / 1000 : Infinity;
}

async function measure(flood, { seconds, warmUpSeconds, against }) {
  const server = await launchParlour(SETTINGS, against);
  const player = await openConnection(server.port);
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  try {
    await timeRolls(player, warmUpSeconds);
    const idle = await timeRolls(player, seconds / 2);
    const flooder = flooderOf(server, stop.signal);
    await flood(flooder);
    const flooded = await timeRolls(player, seconds);
    const botSeconds = await timeBot(player);
    return { idle, flooded, botSeconds, ...flooder.counts, ...(await server.usage()) };
  } finally {
    stop.abort();
    player.close();
    await server.stop();
  }
}

export async function fairness(options) {
  const rows = [];
  for (const name of options.only ?? Object.keys(FLOODS)) {
    const run = await measure(FLOODS[name], options);
    const ratio = median(run.flooded) / median(run.idle);
    const isMet =
      ratio <= MAX_ROLL_RATIO &&
      run.botSeconds <= MAX_BOT_SECONDS &&
      run.peakResidentMb < MAX_MEMORY_MB;
    rows.push([
      name,
      `${figure(run.answered)} / ${figure(run.refused)}`,
      figure(median(run.idle), 1),
      figure(ratio, 2),
      figure(percentile(run.flooded, 0.99)),
      figure(run.botSeconds, 1),
      figure(run.peakResidentMb),
      verdict(isMet),
    ]);
  }
  printTable(
    [
      'Flood',
      'Served / refused',
      'Idle roll, ms',
      'Median ÷ idle',
      'p99, ms',
      'Bot, s',
      'Peak MB',
      'Targets',
    ],
    rows,
  );
  console.log(
    `\nThe targets: ${MAX_ROLL_RATIO} times the idle roll, ${MAX_BOT_SECONDS} s, and ${MAX_MEMORY_MB} MB.`,
  );
}
