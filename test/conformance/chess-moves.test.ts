import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { legalMovesOn } from '../../src/domain/games/chess/board/generate.js';
import { boardFrom } from '../../src/domain/games/chess/fen.js';
import { chess } from '../../src/domain/games/chess/rules.js';
import { tactics } from '../bench/chess-tactics.js';
import { movesIn, played, startFrom } from '../domain/chess/play.js';
import { dataPath } from '../support/public-data.js';

// The rules write a FEN and a SAN for every move, so the deeper counts ask their generator directly.
const MAX_THROUGH_RULES = 10_000;
const MAX_THROUGH_GENERATOR = Number(process.env.PERFT_MAX ?? 200_000);

const read = (name) => readFileSync(dataPath('chess', name), 'utf8');

const countsIn = (text, pattern) =>
  [...text.matchAll(pattern)].map(([, depth, count]) => ({
    depth: Number(depth),
    count: Number(count),
  }));

const suite = read('perft.epd')
  .trim()
  .split('\n')
  .map((line) => ({ fen: line.split(';')[0].trim(), counts: countsIn(line, /;D(\d+) (\d+)/g) }));

const classics = read('perft-classic.perft')
  .split(/^id /m)
  .slice(1)
  .map((block) => ({
    fen: /^epd (.*)$/m.exec(block)[1].trim(),
    counts: countsIn(block, /^perft (\d+) (\d+)/gm),
  }));

/** Draws do not cut a sequence short, so it goes on whatever the status. */
function throughRules(state, depth) {
  const moves = movesIn(state);
  if (depth === 1) return moves.length;
  return moves.reduce((sum, { san }) => sum + throughRules(played(state, san), depth - 1), 0);
}

function throughGenerator(board, depth) {
  const moves = legalMovesOn(board);
  if (depth === 1) return moves.length;
  let sum = 0;
  for (const move of moves) {
    board.make(move);
    sum += throughGenerator(board, depth - 1);
    board.unmake();
  }
  return sum;
}

describe('perft', () => {
  it('reads every position and count', () => {
    const sizes = [suite, classics].map((set) => [
      set.length,
      set.flatMap(({ counts }) => counts).length,
    ]);
    expect(sizes).toEqual([
      [77, 460],
      [5, 16],
    ]);
  });

  it.each([...suite, ...classics])('counts the moves from $fen', ({ fen, counts }) => {
    const state = startFrom(fen);
    const expected = counts.filter(({ count }) => count <= MAX_THROUGH_GENERATOR);
    const found = expected.map(({ depth, count }) => ({
      depth,
      count:
        count <= MAX_THROUGH_RULES
          ? throughRules(state, depth)
          : throughGenerator(boardFrom(fen), depth),
    }));
    expect(found.length).toBeGreaterThan(0);
    expect(found).toEqual(expected);
  });
});

it('accepts the 192 moves of Win at Chess, and prints each back as written', () => {
  const moves = tactics().flatMap(({ fen, solutions }) => solutions.map((san) => ({ fen, san })));
  const printed = moves.map(({ fen, san }) => ({
    fen,
    san: chess.view(played(startFrom(fen), san), null).lastMove.san,
  }));
  expect(moves).toHaveLength(192);
  expect(printed).toEqual(moves);
});
