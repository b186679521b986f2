import { readFileSync } from 'node:fs';
import { dataPath } from '../support/public-data.js';

/** Pascal Pons's solved positions. His columns count from 1, and a score is for the side to move. */
export const solvedPositions = (file) =>
  readFileSync(dataPath('connect-four', file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(' '))
    .map(([moves, score]) => ({
      columns: Array.from(moves, (digit) => Number(digit) - 1),
      score: Number(score),
    }));
