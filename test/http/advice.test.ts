import { describe, expect, it } from 'vitest';
import { reviewStatement } from '../../src/store/archive/reviews.js';
import { bodyOf, expectProblem, openApi } from '../support/api.js';
import { withStore } from '../support/stored-games.js';

const place = (cell) => ({ type: 'place', cell });

const MOVES = {
  'tic-tac-toe': place,
  'connect-four': (column) => ({ type: 'drop', column }),
  chess: (notation) => ({ type: 'move', notation }),
};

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
    const api = await openApi({ stockfishPath: null, thinkMs: 100 });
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
    const api = await openApi({ stockfishPath: null, thinkMs: 300 });
    const game = await api.create({ type: 'chess' });
    await api.move(game, { type: 'offer-draw' });
    for (const notation of ['f3', 'e5', 'g4', 'Qh4'])
      await api.move(game, { type: 'move', notation });
    const moves = await api.all(`/v1/games/${game.id}/review`);
    expect(moves.map(({ played }) => played.move.san)).toEqual(['f3', 'e5', 'g4', 'Qh4#']);
    expect(moves.slice(2).map(({ mark }) => mark)).toEqual(['blunder', null]);
  });

  it.each([
    [
      'tic-tac-toe',
      {},
      [0, 1, 4, 8, 6, 3, 2],
      'losing-move',
      2,
      /with move 2 \(the top middle cell/,
    ],
    // X lets the win slip with move 3, so O's first blunder did not decide the game.
    ['tic-tac-toe', {}, [0, 1, 2, 3, 4, 6, 8], 'losing-move', 4, /with move 4/],
    ['tic-tac-toe', { cells: [0, 1, 4] }, [8, 6, 3, 2], 'from-the-start', null, /began with/],
    [
      'tic-tac-toe',
      {},
      [0, 4, 'quit'],
      'not-lost',
      null,
      /resigned in a position that was not lost/,
    ],
    ['tic-tac-toe', {}, [0, 1, 'quit'], 'losing-move', 2, /with move 2/],
    ['tic-tac-toe', {}, ['quit'], 'not-lost', null, /before any move/],
    ['connect-four', {}, [3, 'quit'], 'from-the-start', null, /began with/],
    ['connect-four', {}, [2, 'quit'], 'not-lost', null, /does not find lost/],
    ['chess', {}, ['e4', 'e5', 'quit'], 'not-lost', null, /does not find lost/],
    ['chess', {}, ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5', 'Nf6', 'Qf7'], 'losing-move', 6, /with 3…Nf6/],
  ])('of %s %j %j opens with %s', async (type, preset, choices, kind, number, text) => {
    const api = await openApi({ stockfishPath: null, thinkMs: type === 'chess' ? 300 : 20 });
    const options = 'cells' in preset ? { preset } : {};
    const game = await api.create({ type, options });
    for (const choice of choices) {
      if (choice === 'quit') await api.write(game, 'quit', { seat: 1 });
      else await api.move(game, MOVES[type](choice));
    }
    expect((await api.read(`/v1/games/${game.id}/review?limit=1`)).turningPoint).toEqual({
      kind,
      seat: 1,
      number,
      text: expect.stringMatching(text),
    });
  });

  it.each([
    ['tic-tac-toe', { cells: [4] }, [0, 8]],
    ['connect-four', { columns: [0, 6, 0, 6] }, [0, 6]],
    ['chess', { fen: 'r3k3/8/8/8/1p6/8/P7/4K2R w Kq - 3 30' }, ['a4', 'bxa3']],
  ])('of %s has the options to try a move again', async (type, preset, choices) => {
    const api = await openApi({ stockfishPath: null, thinkMs: 10 });
    const game = await api.create({ type, options: { preset } });
    const before = await api.move(game, MOVES[type](choices[0]));
    await api.move(game, MOVES[type](choices[1]));
    await api.write(game, 'quit');
    const { items, turningPoint } = await api.read(`/v1/games/${game.id}/review`);
    expect(turningPoint).toBeNull();
    const again = await api.create({ type, options: items[1].retryOptions });
    expect(again).toMatchObject({ toAct: before.toAct, you: { legal: before.you.legal } });
    expect(again.state.board).toEqual(before.state.board);
  });

  it('leaves out moves that were taken back', async () => {
    const api = await openApi();
    const { john, tom } = await api.playApart({ type: 'tic-tac-toe', takebacks: true });
    await api.move(john, place(0));
    await api.move(tom, place(1));
    bodyOf(await api.write(tom, 'takeback'));
    bodyOf(await api.write(john, 'takeback', { answer: 'accept' }));
    const { version } = await api.move(tom, place(2));
    await api.write(tom, 'quit');
    expect(await api.read(`/v1/games/${tom.id}/review`)).toMatchObject({
      turningPoint: {
        number: version,
        text: expect.stringContaining('move 2 (the top right cell)'),
      },
      items: [{ played: { move: place(0) } }, { retryOptions: { preset: { cells: [0] } } }],
    });
  });

  it('is worked out again if it was stored by an earlier judge', async () => {
    const api = await openApi();
    const { id } = await playCells(api, [0, 1, 4, 8, 6, 3, 2]);
    const line = { move: place(0), evaluation: 0, verdict: 'looks even' };
    const weak = [{ number: 1, seat: 0, played: line, best: line, mark: null, comment: null }];
    const store = (moves, old) =>
      withStore(api, ({ writer }) => writer.write([reviewStatement(id, moves, old)]));
    await store(weak, null);
    const review = await api.read(`/v1/games/${id}/review`);
    expect(review).toMatchObject({ turningPoint: { number: 2 }, items: { length: 7 } });

    // A node that set out from the weak review too, and finishes later, changes nothing.
    await store([], { moves: weak, json: JSON.stringify(weak) });
    expect(await api.read(`/v1/games/${id}/review`)).toEqual(review);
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
