// The files of deploy/, as an operator would install them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from './project.js';

export const DEPLOY = join(CHECKOUT, 'deploy');

/** With `root` before each of Parlour's own paths. */
export const deployedUnder = (root, name) =>
  readFileSync(join(DEPLOY, name), 'utf8').replaceAll(/\/(opt|var\/lib)\/parlour/g, `${root}$&`);
