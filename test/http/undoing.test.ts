// The host's choice of hints, calling a game off, and takebacks.
import { describe, expect, it } from 'vitest';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';
import { OPEN, openSite, RATED, user } from '../support/users.js';

const CHESS = { type: 'chess', takebacks: true };
const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

const san = (notation) => ({ type: 'move', notation });
const expectRefusal = (answer, reason) => expectProblem(answer, 422, 'illegal-move', { reason });

it('gives hints unless the host or a rating forbids them', async () => {
  const { api, site } = await openSite();
  const game = await api.create({ type: 'tic-tac-toe', hints: false });
  await api.restart();
  expectProblem(await api.get(`/v1/games/${game.id}/hint`, game), 403, 'forbidden', {
    reason: 'hints-off',
  });
  expect(await api.create()).toMatchObject({ hints: true, takebacks: false });

  const rated = { ...RATED, players: [user('a'), user('b')] };
  expect((await site.create(rated)).hints).toBe(false);
  for (const field of ['hints', 'takebacks'])
    expectInvalid(await api.post('/v1/games', { ...rated, [field]: true }, site), field);
});

describe('calling off', () => {
  it("works until one's own first move, and counts for nobody", async () => {
    const { api, site } = await openSite();
    const bea = await api.signUp('Bea');
    const { id } = await site.create({ ...RATED, players: [{ me: true }, OPEN] });
    expectProblem(await site.write({ id }, 'call-off'), 409, 'game-not-started');
    const second = await api.join({ id }, undefined, bea.token);
    const moved = await site.play({ id }, 'moves', { move: { type: 'place', cell: 4 } });
    expect(moved.you.canCallOff).toBeUndefined();
    await api.restart();
    expectRefusal(await site.write({ id }, 'call-off'), 'already-moved');

    expect((await api.read(`/v1/games/${id}`, bea)).you.canCallOff).toBe(true);
    expect(bodyOf(await api.write(second, 'call-off'))).toMatchObject({
      status: 'abandoned',
      outcome: { result: 'none', reason: 'called-off' },
    });
    expect(await api.read(`/v1/players/${site.id}/stats`)).toMatchObject({
      played: 0,
      ratings: [],
    });
    expect((await api.all(`/v1/games/${id}/history`)).at(-1).lines).toEqual([
      'Bea calls the game off',
    ]);
  });

  it('is no way out of a bad rack in a rated game', async () => {
    const { site } = await openSite();
    const order = { ...RATED, type: 'scrabble', players: [user('a'), user('b')] };
    const game = await site.create(order);
    expect(game.you.canCallOff).toBeUndefined();
    expectRefusal(await site.write(game, 'call-off'), 'already-dealt');
    await site.play(await site.create({ ...order, rated: false }), 'call-off');
  });

  it('does not undo a resignation or a timeout', async () => {
    let now = Date.now();
    const api = await openApi({ now: () => now });
    const game = await api.create({ players: ['Ann', 'Bea', 'Cy'], clock: { moveSeconds: 60 } });
    await api.write(game, 'quit', { seat: 0 });
    expectRefusal(await api.write(game, 'call-off', { seat: 0 }), 'already-moved');
    now += 61_000;
    expectRefusal(await api.write(game, 'call-off', { seat: 1 }), 'already-moved');
  });
});

describe('a takeback', () => {
  it('is for the types with no chance and no secrets, where the host allows it', async () => {
    const api = await openApi();
    const types = (await api.all('/v1/game-types')).filter(({ takesTakebacks }) => takesTakebacks);
    expect(new Set(types.map(({ type }) => type))).toEqual(
      new Set(['chess', 'connect-four', 'tic-tac-toe']),
    );
    expectInvalid(
      await api.post('/v1/games', { players: ['John', 'Tom'], takebacks: true }),
      'takebacks',
    );
    expectRefusal(
      await api.write(await api.create({ type: 'chess' }), 'takeback'),
      'takebacks-off',
    );
  });

  it("needs the opponent's consent, and leaves history whole and the files right", async () => {
    const api = await openApi();
    const { john, tom } = await api.playApart(CHESS);
    expectRefusal(await api.write(john, 'takeback'), 'nothing-to-take-back');
    expect((await api.move(john, san('e4'))).you.canTakeBack).toBe(true);
    expect(bodyOf(await api.write(john, 'takeback')).takebackAskedBy).toBe(0);
    expectRefusal(await api.write(john, 'takeback'), 'takeback-pending');
    expectRefusal(await api.write(john, 'takeback', { answer: 'accept' }), 'no-takeback-asked');
    expect(bodyOf(await api.write(tom, 'takeback', { answer: 'decline' })).practice).toBe(false);

    await api.write(john, 'takeback');
    await api.move(tom, san('c5'));
    expectRefusal(await api.write(tom, 'takeback', { answer: 'accept' }), 'no-takeback-asked');

    await api.write(john, 'takeback');
    await api.restart();
    const accept = () => api.write(tom, 'takeback', { answer: 'accept' }, { key: 'yes' });
    const back = bodyOf(await accept());
    expect(back).toMatchObject({ version: 8, practice: true, toAct: [0], state: { fen: START } });
    expect(bodyOf(await accept())).toEqual(back);

    for (const [turn, move] of ['f3', 'e5', 'g4', 'Qh4'].entries())
      await api.move(turn % 2 === 0 ? john : tom, san(move));
    expectProblem(await api.write(john, 'takeback'), 409, 'game-over');
    const read = (path) => api.read(`/v1/games/${john.id}${path}`);
    expect((await read('/history')).items[8]).toMatchObject({
      kind: 'takeback',
      seat: 0,
      backTo: 1,
    });
    expect((await read('?version=3')).takebackAskedBy).toBe(0);
    expect(await read('/export?format=pgn')).toContain('\n1. f3 e5 2. g4 Qh4# 0-1');
    expect(await read('/export')).toContain(
      '1... c5 (Tom)\nJohn asks to take back a move\nJohn takes back a move\n1. f3 (John)',
    );
    expect(await read('/export?format=csv')).toContain('8,takeback,0,John');
    expect(await api.all('/v1/games?practice=true')).toHaveLength(1);
    expect(bodyOf(await api.write(john, 'rematch'), 201)).toMatchObject({
      takebacks: true,
      practice: false,
    });
  });

  it('goes back move by move at one screen, and is left out of the review', async () => {
    const api = await openApi();
    const game = await api.create({ type: 'tic-tac-toe', takebacks: true });
    const place = async (...cells) => {
      for (const cell of cells) await api.move(game, { type: 'place', cell });
    };
    const backTo = async () => {
      await api.write(game, 'takeback');
      return (await api.all(`/v1/games/${game.id}/history`)).at(-1).backTo;
    };
    await place(0, 8, 7);
    expect(await backTo()).toBe(2);
    await place(6);
    expect([await backTo(), await backTo()]).toEqual([4, 1]);
    await place(3, 1, 4, 2);
    const review = await api.all(`/v1/games/${game.id}/review`);
    expect(review.map(({ number }) => number)).toEqual([1, 8, 9, 10, 11]);
  });

  it("takes a bot's reply back too, and the bot plays on", async () => {
    const api = await openApi();
    const game = await api.create({ ...CHESS, players: ['John', { bot: 'easy' }] });
    await api.move(game, san('e4'));
    await api.until(game, ({ version }) => version === 2);
    expect(bodyOf(await api.write(game, 'takeback'))).toMatchObject({
      version: 3,
      state: { fen: START },
    });
    await api.move(game, san('d4'));
    expect((await api.until(game, ({ version }) => version === 5)).toAct).toEqual([0]);
  });

  it('stops no clock while it is asked for, and gives no time', async () => {
    let now = Date.now();
    const api = await openApi({ now: () => now });
    const clock = { initialSeconds: 100, incrementSeconds: 5 };
    const { john, tom } = await api.playApart({ ...CHESS, clock });
    now += 10_000;
    const { deadline } = await api.move(john, san('e4'));
    now += 20_000;
    expect(bodyOf(await api.write(john, 'takeback')).deadline).toBe(deadline);
    now += 10_000;
    expect(bodyOf(await api.write(tom, 'takeback', { answer: 'accept' }))).toMatchObject({
      timeLeftMs: [95_000, 70_000],
      deadline: new Date(now + 95_000).toISOString(),
    });
  });

  it('tells the asker that it is their turn again, though it was theirs already', async () => {
    const { api, site } = await openSite();
    const game = await site.create({ ...CHESS, players: [user('a'), user('b')] });
    for (const move of ['e4', 'e5']) await site.play(game, 'moves', { move: san(move) });
    await site.play(game, 'takeback', { externalId: 'a' });
    await site.play(game, 'takeback', { externalId: 'b', answer: 'accept' });
    expect((await api.all('/v1/me/events', site)).slice(-2)).toMatchObject([
      { type: 'game.turn', version: 2, seats: [0] },
      { type: 'game.turn', version: 4, seats: [0] },
    ]);
  });

  it("waits for a back end's other user, and can be asked for only so often", async () => {
    const { site } = await openSite();
    const game = await site.create({ ...CHESS, players: [user('a'), user('b')] });
    for (let asked = 0; asked < 50; asked += 1) {
      await site.play(game, 'moves', { move: san('e4') });
      await site.play(game, 'takeback', { externalId: 'a' });
      await site.play(game, 'takeback', { externalId: 'b', answer: 'accept' });
    }
    await site.play(game, 'moves', { move: san('e4') });
    expectRefusal(await site.write(game, 'takeback', { externalId: 'a' }), 'too-many-takebacks');
  });
});
