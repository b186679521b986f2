// A back end whose users play without pause, and whose feed must tell of just what was acknowledged.
import { expect } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { collect, PlayersUnderLoad } from './players-under-load.js';

/** As docs/back-ends.md lists them, for a dice game in which one call rolls for both seats. */
function eventsAfter({ version, outcome }) {
  if (version === 0) return ['game.started 0', 'game.turn 0'];
  return [`${outcome === null ? 'game.turn' : 'game.ended'} ${version}`];
}

export class BackEndUnderLoad extends PlayersUnderLoad {
  #token;
  #lastEventId = 0;
  /** By game: how many of its answers the feed has been held to. */
  #told = new Map();

  static async signUp(server, count) {
    const credentials = { name: 'Back end', password: 'a long password' };
    return new BackEndUnderLoad(count, (await new ParlourClient(server).signUp(credentials)).token);
  }

  constructor(count, token) {
    super(count, { account: token });
    this.#token = token;
  }

  /** With nothing left in doubt, the feed goes on without a gap, and has each event once. */
  async expectEventsOfAnswers(server) {
    const { events } = new ParlourClient(server).as(this.#token);
    const found = await collect(events.list({ after: this.#lastEventId }));
    expect(found.map(({ id }) => id)).toEqual(found.map((_, at) => this.#lastEventId + 1 + at));
    this.#lastEventId += found.length;

    const [told, owed] = [{}, {}];
    for (const { gameId, type, version } of found) (told[gameId] ??= []).push(`${type} ${version}`);
    for (const { id, views } of this.games.values()) {
      const untold = views.slice(this.#told.get(id) ?? 0);
      if (untold.length > 0) owed[id] = untold.flatMap(eventsAfter);
      this.#told.set(id, views.length);
    }
    expect(told).toEqual(owed);
  }
}
