import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openapi } from '../support/contract.js';
import { scratchFolder } from '../support/scratch.js';

it.each([
  [
    'a new field',
    0,
    ({ components }) => (components.schemas.Player.properties.motto = { type: 'string' }),
  ],
  ['a route that is gone', 1, ({ paths }) => delete paths['/v1/games/{id}/rounds']],
  [
    'a field that is gone',
    1,
    ({ components }) => delete components.schemas.DiceState.properties.scores,
  ],
  [
    'a game type that is gone',
    1,
    ({ components }) => components.schemas.NewGameInput.oneOf.shift(),
  ],
  [
    'an option that is now required',
    1,
    ({ components }) => (components.schemas.DiceOptionsInput.required = ['target']),
  ],
])('the check against the baseline judges %s', (_change, exitCode, change) => {
  const revision = structuredClone(openapi);
  change(revision);
  const path = join(scratchFolder(), 'openapi.json');
  writeFileSync(path, JSON.stringify(revision));
  expect(spawnSync(process.execPath, ['scripts/breaking-changes.mjs', path]).status).toBe(exitCode);
});
