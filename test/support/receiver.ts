import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { expect, vi } from 'vitest';
import { CELLS, createGames, expectWholeFeed, GAMES } from './back-end.js';
import { listen } from './process.js';

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

/** A webhook's receiver on loopback. `answer` gets each response, and what came with its request. */
export async function startReceiver(answer = (response, _received) => void response.end()) {
  const requests = [];
  async function handle(request, response) {
    const body = await text(request);
    const received = { path: request.url, headers: request.headers, body, event: JSON.parse(body) };
    requests.push(received);
    answer(response, received);
  }
  const { url, port } = await listen(
    // A sender that is killed leaves half a request.
    createServer((request, response) => void handle(request, response).catch(() => {})),
  );
  const ids = () => requests.map(({ event }) => event.id);
  const untilIds = (expected) => eventually(() => expect(ids()).toEqual(expected));
  return { url, port, requests, ids, untilIds };
}

/**
 * Plays 200 users' games by webhook alone. `crash` gets the headers of a request in the middle, which waits
 * for an answer. Gives the ids of the events as they came, repeats included.
 */
export async function expectEveryEventByWebhook(client, crash) {
  const firsts = new Map();
  const work = [];
  const receiver = await startReceiver((response, { headers, event }) => {
    const { type, gameId, version } = event;
    if (firsts.has(headers['webhook-id'])) return void response.end();
    firsts.set(headers['webhook-id'], event);
    if (type === 'game.turn') {
      const move = { type: 'place', cell: CELLS[version] };
      work.push(client.move(gameId, { move, expectedVersion: version }));
    }
    if (firsts.size === 3 * GAMES) work.push(crash(headers));
    else response.end();
  });
  const { secret } = await client.webhooks.create({ url: receiver.url });
  const games = await createGames(client);
  await eventually(() => expect(firsts.size).toBe(7 * GAMES));
  await Promise.all(work);

  expectWholeFeed([...firsts.values()], games);
  const verifier = new Webhook(secret);
  for (const { headers, body } of receiver.requests)
    expect(verifier.verify(body, headers)).toEqual(firsts.get(headers['webhook-id']));
  return receiver.ids();
}

/** The ids that did not follow the one before. Each is where a sender began again. */
export const restartsIn = (ids) => ids.filter((id, index) => id !== (ids[index - 1] ?? 0) + 1);
