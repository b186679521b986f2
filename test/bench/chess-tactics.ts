import { readFileSync } from 'node:fs';
import { dataPath } from '../support/public-data.js';

/** The positions of Win at Chess, each with the moves that solve it. */
export const tactics = () =>
  readFileSync(dataPath('chess', 'wac.epd'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => {
      const [, fen, moves] = /^(.*?) bm ([^;]*);/.exec(line);
      return { fen, solutions: moves.trim().split(' ') };
    });
