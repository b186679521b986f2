import { createHash, createHmac } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';
import { GAME_A, GAME_B } from '../support/reference-games.js';

describe('creating a game', () => {
  it('answers with the game, its place and a token', async () => {
    const api = await openApi();
    const answer = await api.post('/v1/games', { players: ['John', { name: 'Tom' }] });
    const game = bodyOf(answer, 201);
    expect(answer.headers.location).toBe(`/v1/games/${game.id}`);
    expect(game).toEqual({
      id: expect.stringMatching(/^[0-9a-f]{8}-[0-9a-f]{4}-7/),
      type: 'dice',
      status: 'active',
      version: 0,
      options: { target: 20, dice: 'server' },
      players: [
        { seat: 0, id: expect.any(String), name: 'John', kind: 'guest' },
        { seat: 1, id: expect.any(String), name: 'Tom', kind: 'guest' },
      ],
      toAct: [0, 1],
      state: { round: 0, scores: [0, 0], pending: [null, null], lastRound: null, resigned: [] },
      you: { seats: [0, 1], seat: 0, legal: [{ type: 'roll' }], canCallOff: true },
      hints: true,
      takebacks: false,
      tournamentId: null,
      outcome: null,
      message: 'No winner yet',
      fairness: { commitment: expect.stringMatching(/^[0-9a-f]{64}$/), seed: null },
      visibility: 'public',
      practice: false,
      rated: false,
      createdAt: expect.stringMatching(/Z$/),
      updatedAt: game.createdAt,
      token: expect.any(String),
    });
  });
});

describe('rolling', () => {
  it('plays reference game A to a draw at 22 to 20', async () => {
    const game = await (await openApi()).playManual(GAME_A);
    expect(game).toMatchObject({
      status: 'finished',
      version: 6,
      toAct: [],
      you: { legal: [] },
      state: { round: 3, scores: [22, 20] },
      outcome: { result: 'draw', winners: [], places: [1, 1], reason: 'target-reached' },
      message: 'DRAW',
      practice: true,
    });
  });

  it("plays reference game B to Tom's win at 18 to 22", async () => {
    const game = await (await openApi()).playManual(GAME_B);
    expect(game).toMatchObject({
      state: { round: 3, scores: [18, 22] },
      outcome: { result: 'win', winners: [1], places: [2, 1], reason: 'target-reached' },
      message: 'Tom wins',
    });
  });

  it('rolls for one seat, and then only for those who are left', async () => {
    const api = await openApi();
    const game = await api.create({ players: ['John', 'Tom', 'Ann'], options: { dice: 'manual' } });
    expect(await api.roll(game, { seat: 1, dice: [[1, 2]] })).toMatchObject({
      toAct: [0, 2],
      state: { round: 0, pending: [null, [1, 2], null] },
    });
    expectProblem(
      await api.write(game, 'rolls', { seat: 1, dice: [[6, 6]] }),
      409,
      'not-your-turn',
    );
    expect(
      await api.roll(game, {
        dice: [
          [3, 4],
          [5, 6],
        ],
      }),
    ).toMatchObject({ version: 3, state: { round: 1, scores: [7, 3, 11] } });
  });

  it('takes single moves, by default for the first seat to act', async () => {
    const api = await openApi();
    const game = await api.create();
    const move = { type: 'roll' };
    expect(bodyOf(await api.write(game, 'moves', { move }))).toMatchObject({
      toAct: [1],
      you: { seat: 1 },
    });
    expectProblem(await api.write(game, 'moves', { move, seat: 0 }), 409, 'not-your-turn');
    expect(bodyOf(await api.write(game, 'moves', { move }))).toMatchObject({
      version: 2,
      state: { round: 1 },
    });
  });

  it('draws dice that anyone can recompute from the revealed seed', async () => {
    const api = await openApi();
    const created = await api.create({ options: { target: 60 } });
    let game = await api.roll(created, { entropy: 'żółw: 1' });
    while (game.outcome === null) game = await api.roll(created);

    const seed = Buffer.from(game.fairness.seed, 'hex');
    expect(createHash('sha256').update(seed).digest('hex')).toBe(created.fairness.commitment);
    function pairOf(entry) {
      const block = createHmac('sha256', seed)
        .update(`${entry}:${entry <= 2 ? 'żółw: 1' : ''}:0`)
        .digest();
      const words = [0, 4, 8, 12].map((offset) => block.readUInt32BE(offset));
      return words
        .filter((word) => word < 4_294_967_292)
        .slice(0, 2)
        .map((word) => (word % 6) + 1);
    }
    const rolled = (await api.all(`/v1/games/${game.id}/rounds`)).flatMap((round) => round.dice);
    expect(rolled).toEqual(Array.from({ length: game.version }, (_, index) => pairOf(index + 1)));
  });

  it('keeps the seed from every route while the game runs', async () => {
    const api = await openApi();
    const game = await api.create({ options: { target: 100 } });
    const seen = [game, await api.roll(game), await api.read('/v1/games')];
    for (const route of [
      '',
      '?version=0',
      '/history',
      '/rounds',
      '/export',
      '/export?format=csv',
    ]) {
      seen.push(await api.read(`/v1/games/${game.id}${route}`, { token: game.token }));
    }
    const { seed } = bodyOf(await api.write(game, 'quit')).fairness;
    expect(seed).toHaveLength(64);
    expect(JSON.stringify(seen)).not.toContain(seed);
  });
});

describe('quitting', () => {
  it('abandons the game without a seat', async () => {
    const api = await openApi();
    const game = await api.create();
    expect(bodyOf(await api.write(game, 'quit'))).toMatchObject({
      status: 'abandoned',
      toAct: [],
      outcome: { result: 'none', winners: [], reason: 'quit' },
    });
    expectProblem(await api.write(game, 'quit'), 409, 'game-over');
  });

  it('resigns a seat, once', async () => {
    const api = await openApi();
    const game = await api.create({ players: ['John', 'Tom', 'Ann'] });
    expect(bodyOf(await api.write(game, 'quit', { seat: 0 }))).toMatchObject({
      status: 'active',
      toAct: [1, 2],
    });
    expectProblem(await api.write(game, 'quit', { seat: 0 }), 422, 'illegal-move', {
      reason: 'already-left',
    });
    expect(bodyOf(await api.write(game, 'quit', { seat: 2 }))).toMatchObject({
      status: 'finished',
      outcome: { result: 'win', winners: [1], places: [2, 1, 2], reason: 'resigned' },
      message: 'Tom wins',
    });
  });
});

describe('refusals, which change nothing', () => {
  async function refusalIn(options, send) {
    const api = await openApi();
    const game = await api.create({ options });
    const answer = await send(api, game);
    await api.restart();
    expect(await api.read(`/v1/games/${game.id}`)).toEqual({
      ...game,
      you: null,
      token: undefined,
    });
    return answer;
  }

  const refusalOf = (dice, route, body) =>
    refusalIn({ dice }, (api, game) => api.write(game, route, body));

  it.each([0, 7, 2.5, '5', null, -1])('a die of %j', async (die) => {
    expectInvalid(
      await refusalOf('manual', 'rolls', {
        dice: [
          [1, 2],
          [3, die],
        ],
      }),
      'dice.1.1',
    );
    expectInvalid(
      await refusalOf('manual', 'moves', { move: { type: 'roll', dice: [die, 1] } }),
      'move.dice.0',
    );
  });

  it.each([
    [
      'dice-not-allowed',
      'server',
      'rolls',
      {
        dice: [
          [1, 2],
          [3, 4],
        ],
      },
    ],
    ['dice-not-allowed', 'server', 'rolls', { dice: [] }],
    ['dice-not-allowed', 'server', 'moves', { move: { type: 'roll', dice: [1, 2] } }],
    ['dice-required', 'manual', 'rolls', undefined],
    ['dice-required', 'manual', 'moves', { move: { type: 'roll' } }],
    ['wrong-dice-count', 'manual', 'rolls', { dice: [[1, 2]] }],
    [
      'wrong-dice-count',
      'manual',
      'rolls',
      {
        seat: 0,
        dice: [
          [1, 2],
          [3, 4],
        ],
      },
    ],
  ])('%s in a %s game: %s %j', async (reason, dice, route, body) => {
    expectProblem(await refusalOf(dice, route, body), 422, 'illegal-move', { reason });
  });

  it.each([
    ['rolls', { die: 4 }, 'die'],
    [
      'rolls',
      {
        dice: [
          [1, 2, 3],
          [1, 2],
        ],
      },
      'dice.0',
    ],
    ['rolls', { seat: 2 }, 'seat'],
    ['rolls?seat=2', {}, 'seat'],
    ['rolls', { entropy: '\ud800' }, 'entropy'],
    ['rolls', '{"seat":', ''],
    ['rolls', '[]', ''],
    ['moves', {}, 'move'],
    ['moves', { move: 'roll' }, 'move'],
    ['moves', { move: { type: 'cheat' } }, 'move.type'],
    ['moves', { move: { type: 'roll', luck: 1 } }, 'move.luck'],
    ['quit', { seat: -1 }, 'seat'],
  ])('%s %j', async (route, body, path) => {
    expectInvalid(await refusalOf('server', route, body), path);
  });

  it('a stale version', async () => {
    expectProblem(await refusalOf('server', 'rolls', { expectedVersion: 2 }), 409, 'stale-version');
  });

  it.each(['rolls', 'quit'])('%s with a missing or wrong token', async (route) => {
    const withToken = (tokenOf) =>
      refusalIn({}, async (api, game) =>
        api.write({ id: game.id, token: tokenOf(game, await api.create()) }, route),
      );
    expectProblem(await withToken(() => undefined), 401, 'unauthenticated');
    expectProblem(await withToken(() => 'nonsense'), 401, 'unauthenticated');
    expectProblem(
      await withToken((game, other) => other.token.replace(other.id, game.id)),
      401,
      'unauthenticated',
    );
    expectProblem(await withToken((_game, other) => other.token), 403, 'forbidden');
  });

  it('a roll after the end', async () => {
    const api = await openApi();
    const game = await api.playOut();
    expectProblem(await api.write(game, 'rolls'), 409, 'game-over');
    expectProblem(await api.write(game, 'moves', { move: { type: 'roll' } }), 409, 'game-over');
    expect((await api.read(`/v1/games/${game.id}`)).version).toBe(game.version);
  });

  it.each(['019b7da8-d800-7000-8a3c-5e1f2b7c9d40', '42', '%00', '%E0%A4%A', 'x'.repeat(500)])(
    'the id %s',
    async (id) => {
      const api = await openApi();
      const { token } = await api.create();
      expectProblem(await api.write({ id, token }, 'rolls'), 404, 'not-found');
      for (const route of ['', '/rounds', '/history', '/export']) {
        expectProblem(await api.get(`/v1/games/${id}${route}`), 404, 'not-found');
      }
      expectProblem(await api.get(`/v1/players/${id}/stats`), 404, 'not-found');
    },
  );
});
