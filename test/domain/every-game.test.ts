import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { GAME_TYPES } from '../../src/domain/games/built-in.js';

it.each(GAME_TYPES)('runs $type through the shared property suite', ({ type }) => {
  expect(readFileSync(new URL(`${type}/properties.test.ts`, import.meta.url), 'utf8')).toContain(
    'checkRules(',
  );
});
