import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { startServer } from '../../src/index.js';
import { bodyOf, openApi } from '../support/api.js';
import { listenOn, mountIn, newHost } from '../support/host.js';
import { scratchFile } from '../support/scratch.js';
import { isOver, tournamentsOf } from '../support/tournament-api.js';

async function listening(options) {
  const events = [];
  const api = await openApi({ onGame: (event) => events.push(event), ...options });
  /** What was told since the last call. The listener is called a turn after the commit. */
  async function told() {
    await nextTurn();
    return events.splice(0).map(({ type, game }) => `${type} ${game.outcome?.reason ?? ''}`.trim());
  }
  return { api, events, told };
}

it('tells each start and end once, however it comes about', async () => {
  let time = Date.now();
  const { api, told } = await listening({ now: () => time });
  const john = await api.create({ type: 'tic-tac-toe', players: ['John', { open: true }] });
  expect(await told()).toEqual([]);
  const tom = await api.join(john, 'Tom');
  expect(await told()).toEqual(['game.started']);
  await api.move(john, { type: 'place', cell: 0 });
  bodyOf(await api.write(tom, 'quit'));
  expect(await told()).toEqual(['game.ended resigned']);

  bodyOf(await api.write(john, 'rematch'), 201);
  expect(await told()).toEqual([]);
  bodyOf(await api.write(tom, 'rematch'));
  for (const name of ['Ann', 'Bea']) await api.post('/v1/matchmaking', { type: 'chess', name });
  expect(await told()).toEqual(['game.started', 'game.started']);

  const timed = await api.create({ type: 'chess', clock: { moveSeconds: 5 } });
  const unjoined = await api.create({ players: ['John', { open: true }] });
  bodyOf(await api.write(unjoined, 'quit'));
  time += 6_000;
  await api.write(timed, 'moves', { move: { type: 'move', notation: 'e4' } });
  expect(await told()).toEqual([
    'game.started',
    'game.ended quit',
    expect.stringMatching(/ended .*time/),
  ]);

  const tournaments = tournamentsOf(api);
  const cup = await tournaments.started({ entrants: [{ bot: 'easy' }, { bot: 'medium' }] });
  await tournaments.until(cup, isOver);
  expect(await told()).toEqual(['game.started', expect.stringMatching(/^game.ended/)]);

  const imported = await api.post('/v1/imports', '1. f3 e5 2. g4 Qh4# 0-1', {
    headers: { 'content-type': 'application/x-chess-pgn' },
  });
  expect(imported.body.items).toHaveLength(1);
  expect(await told()).toEqual([]);
});

it('gives the game as a spectator sees it, in a copy of its own', async () => {
  const seen = [];
  const { api } = await listening({
    onGame({ game }) {
      seen.push(structuredClone(game));
      game.options.tampered = true;
    },
  });
  const { id } = await api.create({ type: 'texas-holdem' });
  await vi.waitUntil(() => seen.length > 0, 30_000);
  expect(seen).toStrictEqual([await api.read(`/v1/games/${id}`)]);
});

it.each([
  ['throws', () => JSON.parse('{'), 'onGame failed'],
  ['rejects', () => Promise.reject(new Error('No')), 'onGame failed'],
  ['never ends', () => new Promise(() => {}), 'onGame took over'],
])('logs a listener that %s, and plays on', async (_fault, onGame, message) => {
  const api = await openApi({ onGame, slowListenerMs: 200 });
  const faults = [];
  api.services.monitor.on('fault', (error, id) => faults.push([error.message, id]));
  const { id, status } = await api.playOut();
  await api.stop();
  expect(status).toBe('finished');
  for (const type of ['game.started', 'game.ended'])
    expect(faults).toContainEqual([expect.stringMatching(`${message}.*${type}`), id]);
});

it('is an option of startServer and of the plugin', async () => {
  const types = [];
  const onGame = ({ type }) => types.push(type);
  const databaseUrl = `file:${scratchFile()}`;
  const server = await startServer({ onGame, databaseUrl, port: 0, logLevel: 'silent' });
  const host = newHost();
  await mountIn(host, '/games', { onGame });
  for (const url of [server.url, `${await listenOn(host)}/games`])
    await new ParlourClient({ url }).createGame({ players: ['John', 'Tom'] });
  await Promise.all([server.close(), host.close()]);
  expect(types).toEqual(['game.started', 'game.started']);
});
