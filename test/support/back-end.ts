// A back end that knows nothing but what its feed tells it, and plays every turn that it hears of.
import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { PASSWORD } from './api.js';

export const GAMES = 100;

// X takes the top row, whatever O does in the middle one.
export const CELLS = [0, 3, 1, 4, 2];

const usersOf = (game) => [`user-${2 * game}`, `user-${2 * game + 1}`];

/** `servers.url` is read for each request, so that it may lead to another process each time. */
export async function openBackEnd(servers) {
  const url = 'http://127.0.0.1';
  const send = (request) =>
    fetch(request.url.replace(url, servers.url), {
      method: request.method,
      headers: request.headers,
      body: request.body,
      signal: request.signal,
      duplex: 'half',
    });
  const guest = new ParlourClient({ url, fetch: send, retries: 1_000, retryDelayMs: 20 });
  const owner = guest.as((await guest.signUp({ name: randomUUID(), password: PASSWORD })).token);
  return guest.as((await owner.keys.create({ name: 'Bot' })).key);
}

export const createGames = (client) =>
  Promise.all(
    Array.from({ length: GAMES }, (_, game) =>
      client.createGame({
        type: 'tic-tac-toe',
        players: usersOf(game).map((externalId) => ({ name: externalId, externalId })),
      }),
    ),
  );

export function expectWholeFeed(events, games) {
  expect(events.map(({ id }) => id)).toEqual(
    Array.from({ length: 7 * GAMES }, (_, index) => index + 1),
  );
  games.forEach(({ id }, game) => {
    const [x, o] = usersOf(game);
    const own = events.filter(({ gameId }) => gameId === id);
    expect(own.map(({ type, externalIds }) => [type, ...externalIds])).toEqual([
      ['game.started', x, o],
      ...[x, o, x, o, x].map((user) => ['game.turn', user]),
      ['game.ended', x, o],
    ]);
  });
}

/** Calls `onEvent` with the count so far, and expects each turn and ending once, in order. */
export async function expectEveryEventOnce(client, onEvent) {
  const creating = createGames(client);
  const events = [];
  const moves = [];
  let ended = 0;
  for await (const event of client.events.follow()) {
    events.push(event);
    const { type, gameId, version } = event;
    if (type === 'game.turn')
      moves.push(
        client.move(gameId, {
          move: { type: 'place', cell: CELLS[version] },
          expectedVersion: version,
        }),
      );
    await onEvent(events.length);
    if (type === 'game.ended' && (ended += 1) === GAMES) break;
  }
  await Promise.all(moves);

  expectWholeFeed(events, await creating);
  expect((await client.events.list({ after: events.length }).next()).done).toBe(true);
}
