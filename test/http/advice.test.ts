import { describe, expect, it } from 'vitest';
import { bodyOf, expectProblem, openApi } from '../support/api.js';

const place = (cell) => ({ type: 'place', cell });

async function playCells(api, cells) {
  const game = await api.create({ type: 'tic-tac-toe' });
  for (const cell of cells) await api.move(game, place(cell));
  return game;
}

describe('a hint', () => {
  it.each([
    ['tic-tac-toe', { cells: [0, 3, 1, 4] }, place(2)],
    ['connect-four', { columns: [0, 6, 0, 6, 0] }, { type: 'drop', column: 0 }],
    ['chess', { fen: '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1' }, { type: 'move', notation: 'a1a8' }],
  ])('in %s is a move that can be sent back, with a reason', async (type, preset, move) => {
    const api = await openApi({ thinkMs: 100 });
    const game = await api.create({ type, options: { preset } });
    const hint = await api.read(`/v1/games/${game.id}/hint`, game);
    expect(hint).toMatchObject({ move, reason: expect.stringMatching(/win|block|stop|mate/i) });
    expect((await api.move(game, hint.move)).version).toBe(1);
  });

  it('is only for the seat that is to act, in a game that has them', async () => {
    const api = await openApi();
    const hint = (game) => api.get(`/v1/games/${game.id}/hint`, game);
    const { john, tom } = await api.playApart({ type: 'tic-tac-toe' });
    expectProblem(await hint(tom), 409, 'not-your-turn');
    expectProblem(await hint(await api.create()), 404, 'not-found');
    await api.write(tom, 'quit');
    expectProblem(await hint(john), 409, 'game-over');
  });
});

describe('a review', () => {
  it('marks the move that lost, beside the one that held', async () => {
    const api = await openApi();
    const game = await playCells(api, [0, 1, 4, 8, 6, 3, 2]);
    const moves = await api.all(`/v1/games/${game.id}/review?limit=3`);
    expect(moves.map(({ number, mark }) => [number, mark])).toEqual(
      [1, 2, 3, 4, 5, 6, 7].map((number) => [number, number === 2 ? 'blunder' : null]),
    );
    expect(moves[1]).toMatchObject({
      seat: 1,
      played: { move: place(1), verdict: 'loses in 3' },
      best: { move: place(4), evaluation: 0 },
      comment: expect.stringMatching(/\w/),
    });
  });

  it("finds the blunder of fool's mate, and passes over an offer of a draw", async () => {
    const api = await openApi({ thinkMs: 300 });
    const game = await api.create({ type: 'chess' });
    await api.move(game, { type: 'offer-draw' });
    for (const notation of ['f3', 'e5', 'g4', 'Qh4'])
      await api.move(game, { type: 'move', notation });
    const moves = await api.all(`/v1/games/${game.id}/review`);
    expect(moves.map(({ played }) => played.move.san)).toEqual(['f3', 'e5', 'g4', 'Qh4#']);
    expect(moves.slice(2).map(({ mark }) => mark)).toEqual(['blunder', null]);
  });

  it('is worked out once, and then comes from the store', async () => {
    const api = await openApi();
    const url = `/v1/games/${(await playCells(api, [0, 3, 1, 4, 2])).id}/review`;
    let commits = 0;
    api.services.monitor.on('commit', ({ writes }) => (commits += writes));
    const [first] = await Promise.all([api.read(url), api.read(url), api.read(url)]);
    expect(commits).toBe(1);
    await api.stop();

    // This module cannot judge.
    const workerModule = new URL('../fixtures/faulty-worker.js', import.meta.url);
    expect(bodyOf(await (await openApi({ file: api.file, workerModule })).get(url))).toEqual(first);
  });

  it('needs a game that is over, and has moves worth judging', async () => {
    const api = await openApi();
    const review = ({ id }) => api.get(`/v1/games/${id}/review`);
    expectProblem(await review(await playCells(api, [0])), 409, 'game-not-over');
    expectProblem(await review(await api.playOut()), 404, 'not-found');
  });
});
