import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { ParlourClient } from '../../src/client/index.js';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';
import { openapi } from '../support/contract.js';
import { ANY_CARD, dare } from '../support/dare.js';
import { openOwnApi, pig } from '../support/own-games.js';
import { startTestServer } from '../support/server.js';

const ROLL = { type: 'roll' };
const BOTS = [{ bot: 'easy' }, { bot: 'easy' }];
const shortPig = { type: 'pig', options: { target: 10 } };
const isOver = ({ outcome }) => outcome !== null;

describe('Pig', () => {
  it('is played against a bot through a restart, with its history and exports', async () => {
    const api = await openOwnApi();
    const game = await api.create({ ...shortPig, players: ['John', { bot: 'easy' }] });
    expect(game).toMatchObject({ state: { scores: [0, 0] }, you: { legal: [ROLL] } });
    expectProblem(await api.write(game, 'moves', { move: { type: 'hold' } }), 422, 'illegal-move', {
      reason: 'not-offered',
    });
    expectInvalid(await api.write(game, 'moves', { move: { type: 'oink' } }), 'move.type');

    let seen = await api.move(game, ROLL);
    await api.restart();
    for (;;) {
      seen = await api.until(game, (now) => isOver(now) || now.toAct.includes(0));
      if (isOver(seen)) break;
      await api.move(game, seen.you.legal.at(-1));
    }
    const [winner] = seen.outcome.winners;
    const [name, score] = [seen.players[winner].name, seen.state.scores[winner]];
    expect(score).toBeGreaterThanOrEqual(10);

    const path = `/v1/games/${game.id}`;
    const [, first] = await api.all(`${path}/history`);
    expect(first).toMatchObject({ move: ROLL, lines: [`John rolls ${first.events[0].die}`] });
    expect((await api.read(`${path}?version=0`)).state).toEqual(game.state);
    expect(await api.read(`${path}/export`)).toContain(`${name} holds at ${score}\n${name} wins\n`);
    expect(await api.read(`${path}/export?format=csv`)).toContain(
      'player,events,at\n1,move,0,John',
    );
  });

  it('is played out by bots alone, and has no bot but the easy one', async () => {
    const api = await openOwnApi();
    const game = await api.create({ ...shortPig, players: BOTS });
    expect((await api.until(game, isOver)).outcome.result).toBe('win');
    const hard = { type: 'pig', players: ['John', { bot: 'hard' }] };
    expectInvalid(await api.post('/v1/games', hard), 'players.1.bot');
    expect(api.faults).toEqual([]);
  });

  it('leaves the server free while bots play a game that has no end', async () => {
    const api = await openOwnApi({ games: [{ ...pig, result: () => null }] });
    const endless = await api.create({ type: 'pig', players: BOTS });
    await api.until(endless, ({ version }) => version > 20);
    expect((await api.playOut()).status).toBe('finished');
    expect(bodyOf(await api.write(endless, 'quit')).status).toBe('abandoned');
  });

  it('is matched and rated, and a seat that never moves loses on time', async () => {
    const api = await openOwnApi();
    const [ann, bea] = [await api.signUp('Ann'), await api.signUp('Bea')];
    const order = { type: 'pig', rated: true, clock: { moveSeconds: 1 } };
    const game = bodyOf(await api.post('/v1/matchmaking', order, ann), 201);
    bodyOf(await api.post('/v1/matchmaking', order, bea));
    const { outcome, players } = await api.until(game, isOver);
    expect(outcome.reason).toBe('resigned');
    const entries = await api.all(`/v1/games/${game.id}/history`);
    expect(entries[2]).toMatchObject({ kind: 'timeout', seat: 0, move: ROLL });
    const rows = await api.all('/v1/leaderboards/pig');
    expect(rows.map(({ name }) => name)[0]).toBe(players[outcome.winners[0]].name);
    expect(rows[0].rating).toBeGreaterThan(rows[1].rating);
  });
});

describe('a game with secrets', () => {
  it('shows a card and a move only to their seat, in every read', async () => {
    const api = await openOwnApi();
    const { john, tom } = await api.playApart({ type: 'dare' });
    expect(john.state.card).toBeNull();
    await api.move(tom, { type: 'duck' });
    const path = `/v1/games/${john.id}`;
    const reads = ['', '?version=1', '/history', '/export', '/export?format=csv'];
    const shownTo = async (caller) =>
      JSON.stringify([
        await api.read('/v1/games'),
        ...(await Promise.all(reads.map((read) => api.read(path + read, caller)))),
      ]);

    const { card } = (await api.read(path, john)).state;
    expect(new Set((await shownTo(john)).match(ANY_CARD))).toEqual(new Set([card]));
    expect(await shownTo()).not.toMatch(ANY_CARD);
    expect((await api.all(`${path}/history`, john))[0].lines).toEqual([
      `John: dealt (card ${card})`,
    ]);
    expect((await api.all(`${path}/history`, john))[2].move).toEqual({ type: 'hidden' });
    expect((await api.all(`${path}/history`, tom))[2].move).toEqual({ type: 'duck' });
  });

  it("streams each viewer's own view", async () => {
    const client = new ParlourClient(await startTestServer({ games: [dare] }));
    const john = await client.createGame({ type: 'dare', players: ['John', { bot: 'easy' }] });
    const textOf = async (game) => {
      const updates = [];
      for await (const update of client.follow(game, { after: 0 })) updates.push(update);
      expect(updates.at(-1).game.status).toBe('finished');
      return JSON.stringify(updates);
    };
    const following = Promise.all([textOf(john), textOf(john.id)]);
    await client.move(john, { move: { type: 'dare' } });
    const [johns, spectators] = await following;
    expect(new Set(johns.match(ANY_CARD))).toEqual(new Set([john.state.card]));
    expect(spectators).not.toMatch(ANY_CARD);
    expect(spectators).not.toMatch(/"move":{"type":"d/);
  });
});

it.each([
  ['throws', () => JSON.parse('{')],
  ['changes the state', (state) => ({ state: Object.assign(state, { pot: 99 }) })],
  ['gives no JSON', (state) => ({ state: { ...state, pot: 1n } })],
  ['rejects later', () => Promise.reject(new Error('Late'))],
  ['gives what cannot be shown', (state) => ({ state: { ...state, secret: 1 } })],
])('stores nothing and goes on where apply %s', async (_fault, apply) => {
  const api = await openOwnApi({ games: [{ ...pig, apply }, dare] });
  const game = await api.create(shortPig);
  expectProblem(await api.write(game, 'moves', { move: ROLL }), 500, 'internal-error');
  expect(await api.read(`/v1/games/${game.id}`)).toMatchObject({ version: 0, state: game.state });
  expect((await api.move(await api.create({ type: 'dare' }), { type: 'dare' })).version).toBe(1);
  expect(bodyOf(await api.write(game, 'quit')).status).toBe('abandoned');
});

it('deletes an account although one of its games cannot be left', async () => {
  const api = await openOwnApi({ games: [{ ...dare, leave: () => JSON.parse('{') }] });
  const ann = await api.signUp('Ann');
  await api.create({ type: 'dare', players: [{ me: true }, { bot: 'easy' }, 'Tom'] }, ann);
  bodyOf(await api.send('DELETE', '/v1/me', ann), 204);
  expect(api.faults[0].message).toMatch(/^In the game "dare", leave threw/);
});

describe('OpenAPI', () => {
  it('keeps apart the games of servers in one process', async () => {
    const other = { ...dare, type: 'pig' };
    const apis = await Promise.all([[pig], [other], []].map((games) => openApi({ games })));
    const [first, second, plain] = await Promise.all(apis.map((api) => api.read('/openapi.json')));
    expect(first.components.schemas.PigMoveInput.properties.type.enum).toEqual(['roll', 'hold']);
    expect(second.components.schemas.PigMoveInput.properties.type.enum).toEqual(['dare', 'duck']);
    expect(first.components.schemas.Game.discriminator.mapping.pig).toMatch(/PigGame$/);
    expect(plain).toEqual(openapi);
    expectInvalid(await apis[2].post('/v1/games', { type: 'pig', players: BOTS }), 'type');
    expectInvalid(await apis[2].get('/v1/games?type=pig'), 'type');
  });

  it("neither takes nor gives names in the program's own zod registry", async () => {
    z.object({ handle: z.string() }).meta({ id: 'Player' });
    expect(await (await openApi()).read('/openapi.json')).toEqual(openapi);
    expect(Object.keys(z.toJSONSchema(z.globalRegistry).schemas)).toEqual(['Player']);
  });

  it('refuses a type whose schemas would take the name of another', async () => {
    await expect(startTestServer({ games: [{ ...pig, type: 'seated' }] })).rejects.toThrow(
      'The game "seated" cannot be served: OpenAPI has another schema with the name SeatedGame.',
    );
  });

  it("refuses every type that is one of the server's own paths", async () => {
    const { app, services } = await openApi();
    const paths = app
      .printRoutes({ commonPrefix: false })
      .matchAll(/^(?:.{4})?[├└]── \/?([a-z\d-]+)[ /]/gm);
    const taken = [...paths].map(([, name]) => name).filter((name) => !services.catalog.find(name));
    expect(taken).toContain('lobby');
    for (const type of taken)
      await expect(startTestServer({ games: [{ ...pig, type }] })).rejects.toThrow(/path of its/);
  });
});
