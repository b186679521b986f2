// What one address can do to a server inside its rate limit. Each flood resolves once it is under
// way, and goes on until `signal` aborts.
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const times = (count, act) => Promise.all(Array.from({ length: count }, act));

const bots = (count, bot) => Array.from({ length: count }, () => ({ bot }));

/** Sends `count` requests, so many at once. */
const burst = (count, atOnce, send) =>
  times(atOnce, async () => {
    for (let sent = 0; sent < count / atOnce; sent += 1) await send();
  });

/** Keeps so many requests going, and waits a little after a refusal. */
function repeat({ signal }, atOnce, send) {
  void times(atOnce, async () => {
    while (!signal.aborted) {
      const { status } = await send().catch(() => ({ status: 500 }));
      if (status >= 400) await sleep(500);
    }
  });
}

/** A heads-up hand, raised by the least for as long as that is taken, up to 600 times. */
async function longHand({ send }) {
  const options = { buyIn: 1_000_000 };
  let { body: game } = await send('POST', '/v1/games', {
    body: { type: 'texas-holdem', players: ['John', 'Tom'], options },
  });
  const { id, token } = game;
  while (game.version < 600) {
    const { min, max } = game.you.legal.find(({ type }) => type === 'raise');
    const move = min < max ? { type: 'raise', to: min } : { type: 'call' };
    ({ body: game } = await send('POST', `/v1/games/${id}/moves`, { token, body: { move } }));
  }
  return id;
}

function openStreams({ port, address, signal }, count, path, isRead) {
  for (let opened = 0; opened < count; opened += 1) {
    const socket = connect({ port, host: '127.0.0.1' }).on('error', () => {});
    socket.write(`GET ${path} HTTP/1.1\r\nhost: localhost\r\nx-forwarded-for: ${address}\r\n\r\n`);
    if (isRead) socket.resume();
    signal.addEventListener('abort', () => socket.destroy());
  }
}

/** Under way once a file has been stored, so that the memory of a whole import is measured. */
const importing = (file) => (flooder) =>
  new Promise((resolve) => {
    repeat(flooder, 20, async () => {
      const answer = await flooder.send('POST', '/v1/imports', { body: file, isIgnored: true });
      if (answer.status === 201) resolve();
      return answer;
    });
  });

const reading = (flooder, path) =>
  repeat(flooder, 16, () => flooder.send('GET', path, { isIgnored: true }));

export const FLOODS = {
  async 'poker-history'(flooder) {
    const id = await longHand(flooder);
    reading(flooder, `/v1/games/${id}/history?limit=500`);
    reading(flooder, `/v1/games/${id}/export`);
  },

  async 'unread-streams'(flooder) {
    const id = await longHand(flooder);
    openStreams(flooder, 200, `/v1/games/${id}/events?after=500`, false);
    openStreams(flooder, 200, `/v1/games/${id}/events?after=0`, false);
  },

  async 'bots-alone'({ send }) {
    const body = { players: bots(8, 'easy'), options: { target: 10_000 }, visibility: 'unlisted' };
    await burst(3_000, 20, () => send('POST', '/v1/games', { body }));
  },

  async 'hard-bots'({ send }) {
    const body = { type: 'chess', players: [{ bot: 'hard' }, 'John'] };
    await burst(300, 20, () => send('POST', '/v1/games', { body }));
  },

  'short-imports': importing('1. e4 e5 2. d4 * '.repeat(9_500)),

  'long-imports': importing(`${'Nf3 Nf6 Ng1 Ng8 '.repeat(3)}e4 e5 d4 d5 c4 c5 * `.repeat(9_999)),

  async 'rated-poker'(flooder) {
    const { send } = flooder;
    const credentials = { name: 'Farmer', password: 'a long password' };
    const { token } = (await send('POST', '/v1/accounts', { body: credentials })).body;
    const body = {
      type: 'texas-holdem',
      players: [{ bot: 'hard' }, { me: true }],
      options: { hands: 1 },
      rated: true,
      clock: { moveSeconds: 60 },
    };
    repeat(flooder, 4, async () => {
      const created = await send('POST', '/v1/games', { token, body });
      if (created.status >= 400) return created;
      const move = { type: 'raise', to: created.body.you.legal.at(-1).max };
      return send('POST', `/v1/games/${created.body.id}/moves`, { token, body: { move } });
    });
  },

  async lists(flooder) {
    const players = Array.from({ length: 9 }, (_, seat) => `Player ${seat}`);
    const body = { type: 'omaha', players };
    await burst(500, 20, () => flooder.send('POST', '/v1/games', { body }));
    reading(flooder, '/v1/games?type=omaha&limit=500');
  },

  async watchers(flooder) {
    const { send } = flooder;
    const body = { players: ['John', 'Tom'], options: { target: 10_000 } };
    const { id, token } = (await send('POST', '/v1/games', { body })).body;
    openStreams(flooder, 1_000, `/v1/games/${id}/events`, true);
    repeat(flooder, 1, () =>
      sleep(20).then(() => send('POST', `/v1/games/${id}/rolls`, { token })),
    );
    await sleep(2_000);
  },
};
