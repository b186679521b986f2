import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';
import { scratchFolder } from '../support/scratch.js';

const preset = { racks: ['ZEBRAST', 'CATDOGS'] };
const across = (column, word) => ({ type: 'play', row: 7, column, direction: 'across', word });

it('previews a play, also out of turn, and refuses a word that is none', async () => {
  const api = await openApi();
  const { john, tom } = await api.playApart({ type: 'scrabble', options: { preset } });
  const before = await api.read(`/v1/games/${john.id}`, john);
  expect(bodyOf(await api.write(john, 'preview', { move: across(3, 'zebra') }))).toEqual({
    words: [{ word: 'ZEBRA', score: 52 }],
    score: 52,
  });
  expect(bodyOf(await api.write(tom, 'preview', { move: across(7, 'cat') })).score).toBe(10);
  for (const route of ['preview', 'moves']) {
    expectProblem(await api.write(john, route, { move: across(7, 'ZRB') }), 422, 'illegal-move', {
      reason: 'word-not-found',
      detail: expect.stringContaining('ZRB'),
    });
  }
  expect(await api.read(`/v1/games/${john.id}`, john)).toEqual(before);
  expect((await api.move(john, across(3, 'zebra'))).state.scores).toEqual([52, 0]);
});

it('previews nothing before the start, and in no other game', async () => {
  const api = await openApi();
  const waiting = await api.create({ type: 'scrabble', players: ['John', { open: true }] });
  expectProblem(
    await api.write(waiting, 'preview', { move: across(7, 'AT') }),
    409,
    'game-not-started',
  );
  expectProblem(
    await api.write(await api.create(), 'preview', { move: { type: 'roll' } }),
    404,
    'not-found',
  );
});

it.each(['klingon', '../english', '/etc/hostname'])(
  'refuses the dictionary %s',
  async (dictionary) => {
    const api = await openApi({ wordListsDir: scratchFolder() });
    const order = { type: 'scrabble', options: { dictionary } };
    expectInvalid(
      await api.post('/v1/games', { ...order, players: ['John', 'Tom'] }),
      'options.dictionary',
    );
    expectInvalid(
      await api.post('/v1/matchmaking', { ...order, name: 'John' }),
      'options.dictionary',
    );
  },
);

it("plays with a book's words, and still shows the game when the book has gone", async () => {
  const wordListsDir = scratchFolder();
  const book = join(wordListsDir, 'tale.txt');
  writeFileSync(book, '"Zerbs!" said the cat, and the zerbs fled from the dogs.\r\n');
  const api = await openApi({ wordListsDir });
  const game = await api.create({ type: 'scrabble', options: { dictionary: 'tale', preset } });
  expectProblem(await api.write(game, 'moves', { move: across(3, 'ZEBRA') }), 422, 'illegal-move');
  await api.move(game, across(7, 'ZERBS'));

  rmSync(book);
  await api.restart();
  expect(await api.read(`/v1/games/${game.id}/export`)).toContain('ZERBS');
  expect(await api.all(`/v1/games/${game.id}/history`)).toHaveLength(2);
  const dogs = { type: 'play', row: 4, column: 11, direction: 'down', word: 'DOGS' };
  expectProblem(await api.write(game, 'moves', { move: dogs }), 422, 'illegal-move', {
    reason: 'dictionary-missing',
  });
  expect((await api.move(game, { type: 'pass' })).version).toBe(2);
  await api.write(game, 'quit');
  expectProblem(await api.get(`/v1/games/${game.id}/review`), 404, 'not-found');
});

it('accepts any word with the dictionary "None"', async () => {
  const api = await openApi();
  const game = await api.create({ type: 'scrabble', options: { dictionary: 'None', preset } });
  expect((await api.move(game, across(7, 'ZRB'))).state.scores).toEqual([28, 0]);
});

it('gives a hint that can be played, and reviews a pass beside the best play', async () => {
  const api = await openApi();
  const game = await api.create({ type: 'scrabble', options: { preset } });
  await api.move(game, { type: 'pass' });
  const { move } = await api.read(`/v1/games/${game.id}/hint`, game);
  expect((await api.move(game, move)).state.scores[1]).toBeGreaterThan(10);
  await api.write(game, 'quit');
  const [first] = await api.all(`/v1/games/${game.id}/review`);
  expect(first).toMatchObject({
    played: { evaluation: 0 },
    best: { move: { type: 'play' } },
    mark: 'blunder',
  });
  expect(first.best.evaluation).toBeGreaterThanOrEqual(52);
});

it("gives GCG everybody's racks once the game is over, and no sooner", async () => {
  const api = await openApi();
  const { john, tom } = await api.playApart({ type: 'scrabble', options: { preset } });
  const exported = (format, reader?) =>
    api.read(`/v1/games/${john.id}/export?format=${format}`, reader);
  await api.move(john, { type: 'pass' });
  await api.move(tom, { type: 'exchange', tiles: 'DG' });
  expect(await exported('gcg')).toContain('>John:  - +0 0\n>Tom:  -2 +0 0\n');
  expect(await exported('gcg', john)).toContain('>John: ZEBRAST - +0 0\n>Tom:  -2 +0 0\n');

  bodyOf(await api.write(tom, 'quit', {}));
  for (const reader of [undefined, john, tom])
    expect(await exported('gcg', reader)).toContain(
      '>John: ZEBRAST - +0 0\n>Tom: CATDOGS -DG +0 0\n',
    );
  expect(await exported('csv', john)).not.toContain('CATDOGS');
});
