import { expect, it } from 'vitest';
import { secrecyLines } from '../../src/cli/own-games/check-secrets.js';
import { catalogOf } from '../../src/domain/games/catalog.js';
import { dare, dareSecrecy } from '../support/dare.js';
import { pig } from '../support/own-games.js';

const linesOf = (game) =>
  secrecyLines(game, {
    rules: catalogOf([game]).rulesOf(game.type),
    seatCount: 3,
    options: {},
    firstSeed: 1,
  });

it.each([
  ['Without redeal', undefined],
  ['redeal changes nothing', (state) => state],
  ['redeal changes cards, and never choices, which the bots therefore see', dareSecrecy.redeal],
])('says "%s"', (words, redeal) => {
  expect(linesOf({ ...dare, redeal })[0]).toContain(words);
});

it('says nothing of a game without secrets', () => {
  expect(linesOf(pig)).toEqual([]);
});
