import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { EMPTY_BOARD } from '../../src/domain/games/scrabble/board.js';
import { scrabble } from '../../src/domain/games/scrabble/rules.js';
import { accepted } from '../support/domain.js';
import { seededRandom } from '../support/engines.js';
import { dataPath } from '../support/public-data.js';

const PLACEMENT = /^(\S+) (\d+[A-O]|[A-O]\d+) ([A-Za-z.]+) \+\d+ -?\d+$/;

function moveOf(board, coordinates, letters) {
  const row = Number(/\d+/.exec(coordinates)[0]) - 1;
  const column = 'ABCDEFGHIJKLMNO'.indexOf(/[A-O]/.exec(coordinates)[0]);
  const isAcross = /^\d/.test(coordinates);
  const word = letters.replaceAll('.', (_dot, index) =>
    isAcross ? board[row][column + index] : board[row + index][column],
  );
  const blanks = [...letters.matchAll(/[a-z]/g)].map(({ index }) => index);
  return { type: 'play', row, column, direction: isAcross ? 'across' : 'down', word, blanks };
}

/** The record knows only the mover's rack, so each placement is played from a preset. */
function playOn(board, rack, move) {
  const random = seededRandom('scrabble');
  const options = scrabble.schemas.options.parse({
    dictionary: 'none',
    preset: { board, racks: [rack, null] },
  });
  const { state } = scrabble.setup(options, 2, random);
  return accepted(scrabble.apply(state, 0, scrabble.schemas.move.parse(move), random)).state;
}

/** Our score and running total for each placement, beside the recorded ones. */
function replay(file) {
  const text = readFileSync(dataPath('scrabble', file), 'utf8');
  const boards = [EMPTY_BOARD];
  const totals = new Map();
  const placements = [];
  for (const [, name, written] of text.matchAll(/^>([^:]+):(.*)$/gm)) {
    const fields = written.trim().split(/\s+/);
    const [score, total] = fields.slice(-2).map(Number);
    const before = totals.get(name) ?? 0;
    const [turn, rack, coordinates, letters] = PLACEMENT.exec(fields.join(' ')) ?? [];
    if (turn === undefined) {
      // Challenges are no part of our rules, so their points are taken from the record.
      if (fields.includes('--')) boards.pop();
      totals.set(name, before + score);
      continue;
    }
    const move = moveOf(boards.at(-1), coordinates, letters);
    const { board, lastPlay } = playOn(boards.at(-1), rack, move);
    boards.push(board);
    totals.set(name, before + lastPlay.score);
    placements.push({
      ours: { file, turn, score: lastPlay.score, total: totals.get(name) },
      recorded: { file, turn, score, total },
      bonus: lastPlay.bonus,
    });
  }
  return placements;
}

it('gives the recorded score and total for all 857 placements of 36 real games', () => {
  const files = readdirSync(dataPath('scrabble')).filter((file) => file.endsWith('.gcg'));
  const placements = files.flatMap(replay);
  expect(files).toHaveLength(36);
  expect(placements.map(({ ours }) => ours)).toEqual(placements.map(({ recorded }) => recorded));
  expect(placements).toHaveLength(857);
  expect(placements.filter(({ bonus }) => bonus === 50)).toHaveLength(158);
});
