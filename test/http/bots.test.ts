import { describe, expect, it, onTestFinished } from 'vitest';
import { EnginePool } from '../../src/bots/engine-pool.js';
import { ticTacToe } from '../../src/domain/games/tic-tac-toe/rules.js';
import { GAME_TYPES } from '../../src/domain/games/built-in.js';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';

const FAULTY = new URL('../fixtures/faulty-worker.js', import.meta.url);
const NEVER = 600_000;

const isOver = ({ outcome }) => outcome !== null;
const against = (level) => ({ type: 'tic-tac-toe', players: ['John', { bot: level }] });
const place = (cell) => ({ type: 'place', cell });

function faultsOf(api) {
  const faults = [];
  api.services.monitor.on('fault', (error) => faults.push(error));
  return faults;
}

it.each(GAME_TYPES.filter(({ seats }) => seats.max > 1))(
  'bots play $type to its end against each other',
  async ({ type, table }) => {
    const api = await openApi({ thinkMs: 5 });
    const faults = faultsOf(api);
    const created = await api.create({
      type,
      players: [{ bot: 'hard' }, { bot: 'easy' }],
      options: table && { hands: 5 },
    });
    expect(created.you).toBeNull();
    expect((await api.until(created, isOver)).status).toBe('finished');
    expect(await api.read(`/v1/games/${created.id}/export`)).toMatch(/(bot wins|DRAW)\n$/);
    expect(faults).toEqual([]);
  },
);

describe('a bot', () => {
  it('answers a person, with an entry like any other', async () => {
    const api = await openApi();
    const game = await api.create(against('hard'));
    expect(game.players[1]).toMatchObject({ kind: 'bot', level: 'hard', name: 'Hard bot' });
    await api.move(game, place(0));
    await api.until(game, ({ version }) => version === 2);
    // Against a corner, only the centre holds.
    expect((await api.all(`/v1/games/${game.id}/history`))[2]).toMatchObject({
      kind: 'move',
      seat: 1,
      move: place(4),
    });
  });

  it('is told apart from another of its level, and is played by no token', async () => {
    const api = await openApi({ botDelayMs: NEVER });
    const game = await api.create({ players: ['John', { bot: 'easy' }, { bot: 'easy' }] });
    expect(game.players.map(({ name }) => name)).toEqual(['John', 'Easy bot', 'Easy bot 2']);
    expectProblem(await api.write(game, 'rolls', { seat: 1 }), 403, 'forbidden');
    expectProblem(await api.write(game, 'quit', { seat: 1 }), 403, 'forbidden');
    expectInvalid(await api.post('/v1/games', against('clever')), 'players.1.bot');
  });

  it('rolls for itself beside a person, also real dice', async () => {
    const api = await openApi();
    const game = await api.create({
      players: ['John', { bot: 'easy' }],
      options: { dice: 'manual' },
    });
    await api.roll(game, { dice: [[1, 2]] });
    const { state } = await api.until(game, (seen) => seen.state.round === 1);
    expect(state.lastRound.dice).toEqual([
      [1, 2],
      [expect.any(Number), expect.any(Number)],
    ]);
  });

  it('has no clock running, and takes up its turn after a restart', async () => {
    const slow = await openApi({ botDelayMs: NEVER });
    const game = await slow.create({ ...against('easy'), clock: { moveSeconds: 600 } });
    expect(await slow.move(game, place(0))).toMatchObject({ toAct: [1], deadline: null });
    expectProblem(await slow.write(game, 'moves', { move: place(1) }), 409, 'not-your-turn');
    await slow.stop();

    const api = await openApi({ file: slow.file });
    expect(await api.until(game, ({ version }) => version > 1)).toMatchObject({
      version: 2,
      toAct: [0],
    });
  });

  it('waits for the open seats, and sits down again in a rematch', async () => {
    const api = await openApi();
    const host = await api.create({
      type: 'tic-tac-toe',
      players: [{ bot: 'easy' }, { open: true }],
    });
    const tom = await api.join(host, 'Tom');
    await api.until(tom, ({ toAct }) => toAct[0] === 1);
    await api.write(tom, 'quit', { seat: 1 });
    expect(bodyOf(await api.write(tom, 'rematch'), 201)).toMatchObject({
      status: 'active',
      players: [{ name: 'Tom' }, { level: 'easy' }],
    });
  });

  it('counts a game against itself once', async () => {
    const api = await openApi();
    const game = await api.create({
      type: 'tic-tac-toe',
      players: [{ bot: 'hard' }, { bot: 'hard' }],
    });
    await api.until(game, ({ outcome }) => outcome !== null);
    expect(await api.read(`/v1/players/${game.players[0].id}/stats`)).toMatchObject({
      played: 1,
      drawn: 1,
    });
  });

  it('does not think about a game that ended while its turn was queued', async () => {
    const enginePool = new EnginePool({ workerModule: FAULTY, stockfishPath: null });
    onTestFinished(() => enginePool.close());
    // This worker throws whenever it is asked.
    const turn = { rules: ticTacToe, observation: {}, level: 'easy', isExhibition: false };
    await expect(enginePool.choose({ ...turn, signal: AbortSignal.abort('ended') })).rejects.toBe(
      'ended',
    );
    await expect(enginePool.choose(turn)).rejects.toThrow('The bot broke.');
  });

  it('is stopped by the host of a game of bots', async () => {
    const api = await openApi({ botDelayMs: NEVER });
    const game = await api.create({ players: [{ bot: 'easy' }, { bot: 'hard' }] });
    expect(bodyOf(await api.write(game, 'quit')).status).toBe('abandoned');
  });

  it.each([
    ['throws', 'easy'],
    ['chooses a taken cell', 'medium'],
    ['never stops thinking', 'hard'],
  ])('that %s makes a legal move, time after time', async (_what, level) => {
    const api = await openApi({ workerModule: FAULTY, thinkMs: 10, overrunMs: 1_500 });
    const faults = faultsOf(api);
    const game = await api.create(against(level));
    await api.move(game, place(4));
    const { you } = await api.until(game, ({ version }) => version === 2);
    await api.move(game, you.legal[0]);
    const { state } = await api.until(game, ({ version }) => version === 4);
    expect(state.board.filter((mark) => mark === 'O')).toHaveLength(2);
    expect(faults).toHaveLength(2);
  });

  it('that is thinking holds up neither the API nor a stop, and loses no turn to it', async () => {
    const stuck = await openApi({ workerModule: FAULTY, overrunMs: NEVER });
    const game = await stuck.create(against('hard'));
    await stuck.move(game, place(0));
    expect((await stuck.playOut()).status).toBe('finished');
    await stuck.stop();

    const api = await openApi({ file: stuck.file, botDelayMs: NEVER });
    expect((await api.read(`/v1/games/${game.id}`)).version).toBe(1);
  });
});
