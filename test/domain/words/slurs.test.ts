import { expect, it } from 'vitest';
import { isSlur } from '../../../src/domain/games/words/slurs.js';

it('knows a slur with its inflections, in any case', () => {
  expect(['REDNECK', 'rednecks', 'GYPPED', 'Papistries'].filter((word) => !isSlur(word))).toEqual(
    [],
  );
});

it('leaves alone the words that only look like one', () => {
  expect(['SPICES', 'JAPES', 'RACCOON', 'SQUAWK', 'JEWEL', 'GYPSUM', ''].filter(isSlur)).toEqual(
    [],
  );
});
