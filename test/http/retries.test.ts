import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';
import { GAME_B } from '../support/reference-games.js';

const LONG = { options: { target: 10_000 } };

const atOnce = (count, send) => Promise.all(Array.from({ length: count }, send));

describe('writes at the same moment', () => {
  it('give a gapless history that agrees with the state', async () => {
    const api = await openApi();
    const game = await api.create(LONG);
    const answers = await atOnce(50, () => api.roll(game));
    expect(new Set(answers.map(({ state }) => state.round)).size).toBe(50);

    await api.restart();
    const history = await api.all(`/v1/games/${game.id}/history`);
    expect(history.map(({ number }) => number)).toEqual(
      Array.from({ length: 101 }, (_, number) => number),
    );
    const scores = [0, 0];
    for (const { seat, events } of history.slice(1))
      scores[seat] += events[0].dice[0] + events[0].dice[1];
    expect(await api.read(`/v1/games/${game.id}`)).toMatchObject({
      version: 100,
      state: { round: 50, scores },
    });
    expect((await api.all(`/v1/games/${game.id}/rounds`)).at(-1)).toMatchObject({
      round: 50,
      scores,
    });
  });

  it('give one round for one key', async () => {
    const api = await openApi();
    const game = await api.create(LONG);
    const answers = await atOnce(50, async () =>
      bodyOf(await api.write(game, 'rolls', {}, { key: 'once' })),
    );
    expect(answers).toEqual(answers.map(() => answers[0]));
    expect(await api.all(`/v1/games/${game.id}/rounds`)).toHaveLength(1);
  });

  it('give one round for one expectedVersion', async () => {
    const api = await openApi();
    const game = await api.create(LONG);
    const answers = await atOnce(10, () => api.write(game, 'rolls', { expectedVersion: 0 }));
    expect(answers.filter(({ body }) => body.code === 'stale-version')).toHaveLength(9);
    expect(await api.all(`/v1/games/${game.id}/rounds`)).toHaveLength(1);
  });

  it('give one game for one key', async () => {
    const api = await openApi();
    const key = randomUUID();
    const games = await atOnce(20, () => api.create({}, { key }));
    expect(games).toEqual(games.map(() => games[0]));
    expect(await api.all('/v1/games')).toHaveLength(1);
  });
});

describe('Idempotency-Key', () => {
  it('gives the first answer after later moves and a restart', async () => {
    const api = await openApi();
    const key = randomUUID();
    const game = await api.create(LONG, { key });
    const first = bodyOf(await api.write(game, 'rolls', undefined, { key }));
    await api.write(game, 'quit');
    await api.restart();
    expect(await api.create(LONG, { key })).toEqual(game);
    expect(bodyOf(await api.write(game, 'rolls/', '{ }', { key: `"${key}"` }))).toEqual(first);
    expect((await api.read(`/v1/games/${game.id}`)).version).toBe(3);
  });

  it('repeats the roll that ended the game, and counts it once', async () => {
    const api = await openApi();
    const game = await api.playManual(GAME_B.slice(0, 2));
    const roll = async () =>
      bodyOf(await api.write(game, 'rolls', { dice: GAME_B[2] }, { key: 'last' }));
    expect(await roll()).toEqual(await roll());
    expect(await api.read(`/v1/players/${game.players[1].id}/stats`)).toMatchObject({
      played: 1,
      won: 1,
    });
  });

  it('is kept for a day, and then forgotten', async () => {
    let time = Date.parse('2026-03-01T12:00Z');
    const api = await openApi({ now: () => time });
    const game = await api.create(LONG);
    const versionAfterRoll = async () =>
      bodyOf(await api.write(game, 'rolls', {}, { key: 'daily' })).version;
    expect(await versionAfterRoll()).toBe(2);

    // A start sweeps, and a stop waits for that sweep.
    const sweepAt = async (snapshot) => {
      time = Date.parse(snapshot);
      await api.restart();
      await api.restart();
    };
    await sweepAt('2026-03-02T12:00Z');
    expect(await versionAfterRoll()).toBe(2);
    await sweepAt('2026-03-02T12:01Z');
    expect(await versionAfterRoll()).toBe(4);
  });

  it('refuses another body', async () => {
    const api = await openApi();
    const key = randomUUID();
    const game = await api.create({}, { key });
    expectProblem(
      await api.post('/v1/games', { players: ['Ann', 'Bea'] }, { key }),
      422,
      'idempotency-mismatch',
    );
    await api.write(game, 'rolls', { seat: 0 }, { key });
    expectProblem(
      await api.write(game, 'rolls', { seat: 1 }, { key }),
      422,
      'idempotency-mismatch',
    );
    expect((await api.all('/v1/games')).map(({ version }) => version)).toEqual([1]);
  });

  it('repeats a refusal, although the move has become possible', async () => {
    const api = await openApi();
    const game = await api.create(LONG);
    await api.roll(game, { seat: 0 });
    expectProblem(
      await api.write(game, 'rolls', { seat: 0 }, { key: 'early' }),
      409,
      'not-your-turn',
    );
    await api.roll(game, { seat: 1 });
    expectProblem(
      await api.write(game, 'rolls', { seat: 0 }, { key: 'early' }),
      409,
      'not-your-turn',
    );
  });

  it('is not used up by a malformed request', async () => {
    const api = await openApi();
    const game = await api.create();
    expectInvalid(await api.write(game, 'rolls', { seat: 5 }, { key: 'typo' }), 'seat');
    expect(bodyOf(await api.write(game, 'rolls', { seat: 1 }, { key: 'typo' })).version).toBe(1);
  });

  it('belongs to one caller and one path', async () => {
    const api = await openApi();
    const [game, other] = [await api.create(LONG), await api.create(LONG)];
    await api.write(game, 'rolls', {}, { key: '1' });
    expect(bodyOf(await api.write(other, 'rolls', {}, { key: '1' })).id).toBe(other.id);
    expectProblem(
      await api.write({ id: game.id, token: other.token }, 'rolls', {}, { key: '1' }),
      403,
      'forbidden',
    );
    expect(bodyOf(await api.write(game, 'quit', {}, { key: '1' })).status).toBe('abandoned');
  });

  it.each(['1', '00000000-0000-0000-0000-000000000000'])(
    'must be a random UUID with no token: %s',
    async (key) => {
      const api = await openApi();
      expectInvalid(
        await api.post('/v1/games', { players: ['John', 'Tom'] }, { key }),
        'Idempotency-Key',
      );
    },
  );
});
