// The guide's Pig, without vitest, so that a benchmark can play it too.
import { readFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import { z } from 'zod';
import { defineGame } from '../../src/domain/core/define-game.js';

const guide = readFileSync(new URL('../../docs/own-games.md', import.meta.url), 'utf8');
const [, pigSource] = /\/\/ pig\.mjs\nimport .*\n([^]*?)```/.exec(guide);

export const pig = runInThisContext(
  `(defineGame, z) => { 'use strict'; ${pigSource.replace('export ', '')} return pig; }`,
)(defineGame, z);
