// An organiser who runs one dice round robin after another, and remembers what was acknowledged.
import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { call } from './over-http.js';
import { collect, expectWhole } from './players-under-load.js';

const ENTRANTS = ['Ann', 'Bea', 'Cem', 'Dan', 'Eva', 'Fay'];
const GAMES = 15;

const ORDER = { name: 'Load', format: 'round-robin', entrants: ENTRANTS, visibility: 'unlisted' };

class ServerGone extends Error {}

async function ask(server, method, path, request) {
  const answer = await call(server, method, path, request).catch(() => null);
  if (answer === null) throw new ServerGone();
  expect(answer.status, JSON.stringify(answer.body)).toBeLessThan(300);
  return answer.body;
}

export class TournamentUnderLoad {
  finished = 0;
  #key = randomUUID();
  #current = null;
  #version = 0;
  #uncheckedViews = [];
  #uncheckedTournaments = [];

  /** Plays until the server is gone. */
  async play(server) {
    try {
      for (;;) await this.#step(server);
    } catch (error) {
      if (!(error instanceof ServerGone)) throw error;
    }
  }

  async playToEnd(server) {
    const { finished } = this;
    while (this.finished === finished) await this.#step(server);
  }

  async #step(server) {
    const key = this.#key;
    this.#current ??= await ask(server, 'POST', '/v1/tournaments', { body: ORDER, key });
    const { id, token } = this.#current;
    const path = `/v1/tournaments/${id}`;
    const { status, version, you } = await ask(server, 'GET', path, { token });
    expect(version).toBeGreaterThanOrEqual(this.#version);
    this.#version = version;

    if (status === 'open') await ask(server, 'POST', `${path}/start`, { token });
    else if (status !== 'running') this.#moveOn();
    else if (you.gameIds.length === 0) await ask(server, 'GET', `${path}?after=${version}&wait=5`);
    else await this.#rollIn(server, you.gameIds, token);
  }

  async #rollIn(server, gameIds, token) {
    const rolls = gameIds.map(async (gameId) => {
      const view = await ask(server, 'POST', `/v1/games/${gameId}/rolls`, { token });
      this.#uncheckedViews.push({ token, view });
    });
    await Promise.allSettled(rolls);
    await Promise.all(rolls);
  }

  #moveOn() {
    this.#uncheckedTournaments.push(this.#current);
    this.finished += 1;
    this.#key = randomUUID();
    this.#current = null;
    this.#version = 0;
  }

  /** Each roll is stored as it was answered, and a finished table counts each of its games once. */
  async expectAllKept(server) {
    const client = new ParlourClient(server);
    for (const { token, view } of this.#uncheckedViews.splice(0))
      expect(await client.game({ id: view.id, token }, { version: view.version })).toEqual(view);
    for (const tournament of this.#uncheckedTournaments.splice(0))
      await expectTableOfItsGames(client, tournament);
  }
}

async function expectTableOfItsGames(client, tournament) {
  expect((await client.tournaments.get(tournament)).status).toBe('finished');
  const games = await collect(client.games({ tournamentId: tournament.id }));
  const pairs = games.map(({ players }) => String(players.map(({ name }) => name).toSorted()));
  expect([games.length, new Set(pairs).size]).toEqual([GAMES, GAMES]);

  const points = Object.fromEntries(ENTRANTS.map((name) => [name, 0]));
  for (const { id, players, outcome } of games) {
    await expectWhole(client, id);
    for (const { name, seat } of players)
      points[name] += outcome.result === 'draw' ? 0.5 : Number(outcome.winners.includes(seat));
  }
  const { items } = await client.tournaments.standings(tournament);
  expect(Object.fromEntries(items.map((row) => [row.player.name, row.points]))).toEqual(points);
}
