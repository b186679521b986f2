// Clients that play without pause, and remember what was acknowledged and what was left in doubt.
import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { call } from './over-http.js';

const CHECKERS = 8;

export async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

export class PlayersUnderLoad {
  /** By id: the token, and every answer that was acknowledged. */
  games = new Map();
  answers = 0;
  refusals = 0;
  #clients;
  #mayBeUnavailable;
  #account;

  /**
   * With `mayBeUnavailable` a 503 leaves its request in doubt, as no answer does. With an
   * `account`'s token, its users play, in unlisted games.
   */
  constructor(count, { mayBeUnavailable = false, account } = {}) {
    this.#account = account;
    this.#mayBeUnavailable = mayBeUnavailable;
    this.#clients = Array.from({ length: count }, (_, index) => ({
      name: `John ${index}`,
      game: null,
      key: null,
    }));
  }

  /** Plays until the server is gone. `onAnswer` is called after each acknowledged write. */
  play(server, onAnswer = () => {}) {
    return Promise.all(
      this.#clients.map(async (client) => {
        while (await this.#write(server, client)) onAnswer();
      }),
    );
  }

  /** Sends each request that got no answer again, with its key. */
  async settle(server) {
    for (const client of this.#clients.filter(({ key }) => key !== null))
      expect(await this.#write(server, client)).toBe(true);
  }

  #orderFor({ name }) {
    const order = { players: [name, 'Tom'], options: { target: 40 } };
    if (this.#account === undefined) return order;
    const players = order.players.map((user) => ({ name: user, externalId: user }));
    return { ...order, players, visibility: 'unlisted' };
  }

  async #write(server, client) {
    const key = (client.key ??= randomUUID());
    const { game } = client;
    const body = this.#orderFor(client);
    const answer = await (
      game === null
        ? call(server, 'POST', '/v1/games', { body, key, token: this.#account })
        : call(server, 'POST', `/v1/games/${game.id}/rolls`, { token: game.token, key })
    ).catch(() => null);
    if (answer === null) return false;
    if (answer.status === 503 && this.#mayBeUnavailable) {
      expect(answer.body.code).toBe('unavailable');
      this.refusals += 1;
      return false;
    }

    expect(answer.status, JSON.stringify(answer.body)).toBe(game === null ? 201 : 200);
    const { token, ...view } = answer.body;
    if (game === null) {
      const { id } = view;
      this.games.set(id, { id, token: this.#account ?? token, views: [], checkedViews: 0 });
    }
    const record = this.games.get(view.id);
    // A lost or a repeated roll shows as a step of other than one round.
    expect(view.state.round).toBe(record.views.length);
    record.views.push(view);
    client.game = view.outcome === null ? record : null;
    client.key = null;
    this.answers += 1;
    return true;
  }

  /** Whatever was acknowledged since the last check is stored as it was answered. */
  async expectAllKept(server) {
    const client = new ParlourClient(server);
    const unchecked = [...this.games.values()].filter(
      ({ checkedViews, views }) => checkedViews < views.length,
    );
    // The checkers share one iterator, so each game is taken by one of them.
    const left = unchecked.values();
    async function check() {
      for (const game of left) {
        for (const view of game.views.slice(game.checkedViews))
          expect(await client.game(game, { version: view.version })).toEqual(view);
        game.checkedViews = game.views.length;
        await expectWhole(client, game.id);
      }
    }
    await Promise.all(Array.from({ length: CHECKERS }, check));
  }

  /** With nothing left in doubt, just what was acknowledged is stored, and counted once. */
  async expectNoMoreKept(server) {
    await this.expectAllKept(server);
    const client = new ParlourClient(server);
    const stored = await collect(
      this.#account
        ? client.as(this.#account).myGames({ limit: 500 })
        : client.games({ limit: 500 }),
    );
    expect(new Map(stored.map(({ id, version }) => [id, version]))).toEqual(
      new Map([...this.games.values()].map(({ id, views }) => [id, views.at(-1).version])),
    );
    const finished = stored.filter(({ status }) => status === 'finished');
    expect((await client.stats(stored[0].players[1].id)).played).toBe(finished.length);
  }
}

/** A game opens, and its state, its history and its rounds agree. */
export async function expectWhole(client, id) {
  const game = await client.game(id);
  const history = await collect(client.history(id));
  expect(history.map(({ number }) => number)).toEqual(
    Array.from({ length: game.version + 1 }, (_, number) => number),
  );
  const scores = [0, 0];
  for (const { seat, events } of history.slice(1))
    scores[seat] += events[0].dice[0] + events[0].dice[1];
  expect(game.state).toMatchObject({ scores, round: game.version / 2 });
  const rounds = await collect(client.rounds(id));
  expect(rounds).toHaveLength(game.state.round);
  expect(rounds.at(-1)?.scores ?? [0, 0]).toEqual(scores);
}
