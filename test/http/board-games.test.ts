import { expect, it } from 'vitest';
import { expectInvalid, expectProblem, openApi } from '../support/api.js';

const move = (notation) => ({ type: 'move', notation });

it.each([
  ['tic-tac-toe', { cells: [4] }, { type: 'place', cell: 4 }],
  ['connect-four', { columns: [3, 3, 3, 3, 3, 3] }, { type: 'drop', column: 3 }],
  ['chess', undefined, move('e5')],
  ['chess', undefined, move('--')],
  ['chess', { fen: '4k3/8/8/8/8/8/4K3/R6R w - - 0 1' }, move('Rd1')],
  ['chess', { fen: '4k3/P7/8/8/8/8/8/4K3 w - - 0 1' }, move('a7a8')],
])('%s from %j refuses %j with a reason, and stays as it was', async (type, preset, illegal) => {
  const api = await openApi();
  const { token, ...game } = await api.create({ type, options: { preset } });
  const answer = await api.write({ id: game.id, token }, 'moves', { move: illegal });
  expectProblem(answer, 422, 'illegal-move', { reason: expect.any(String) });
  expect(await api.read(`/v1/games/${game.id}`, { token })).toEqual(game);
});

it("refuses a second move in a row, another game's move, and an impossible preset", async () => {
  const api = await openApi();
  const { john } = await api.playApart({ type: 'chess' });
  await api.move(john, move('e4'));
  expectProblem(await api.write(john, 'moves', { move: move('d4') }), 409, 'not-your-turn');
  expectInvalid(await api.write(john, 'moves', { move: { type: 'roll' } }), 'move.type');
  expectProblem(await api.write(john, 'rolls'), 404, 'not-found');
  const options = { preset: { fen: '8/8/8/8/8/8/8/4K3 w - - 0 1' } };
  const answer = await api.post('/v1/games', { type: 'chess', players: ['A', 'B'], options });
  expectProblem(answer, 400, 'invalid-request', { detail: expect.stringMatching(/king/i) });
});

it('charges a bank of time for a move but not for an offer, and ends at the flag', async () => {
  let now = Date.now();
  const api = await openApi({ now: () => now });
  const game = await api.create({
    type: 'chess',
    clock: { initialSeconds: 600, incrementSeconds: 2 },
  });
  now += 5_000;
  expect((await api.move(game, { type: 'offer-draw' })).deadline).toBe(game.deadline);
  now += 5_000;
  expect((await api.move(game, move('e4'))).timeLeftMs).toEqual([592_000, 600_000]);
  now += 600_000;
  expectProblem(await api.write(game, 'moves', { move: move('e5') }), 409, 'game-over');
  expect((await api.read(`/v1/games/${game.id}`)).outcome).toMatchObject({
    winners: [0],
    reason: 'timeout',
  });
});

it('exports chess as PGN, and nothing else', async () => {
  const api = await openApi();
  const game = await api.create({ type: 'chess' });
  for (const notation of ['f2f3', 'e5', 'g4', 'Qh4']) await api.move(game, move(notation));
  expect(await api.read(`/v1/games/${game.id}/export?format=pgn`)).toContain(
    '1. f3 e5 2. g4 Qh4# 0-1',
  );
  expectInvalid(await api.get(`/v1/games/${(await api.create()).id}/export?format=pgn`), 'format');
});
