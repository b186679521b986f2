import { describe, expect, it } from 'vitest';
import { pick, shuffled } from '../../../src/domain/core/random.js';
import { isRefusal } from '../../../src/domain/core/rules.js';
import { DIRECTIONS, EMPTY_BOARD, SIZE } from '../../../src/domain/games/scrabble/board.js';
import { playsFor } from '../../../src/domain/games/scrabble/engine/generator.js';
import { place } from '../../../src/domain/games/scrabble/placement.js';
import { without } from '../../../src/domain/games/scrabble/tiles.js';
import { graphOf } from '../../../src/domain/games/words/graph.js';
import { seededRandom } from '../../support/engines.js';

const WORDS = 'A AS AT AX EX TA SEA SET TAX TEA EAT AXES EAST TEXT STATE ESTATES'.split(' ');
const graph = graphOf(WORDS);

function blankChoices(word, blanks) {
  const places = Array.from(word, (_, index) => index);
  const pairs = places.flatMap((first) => places.slice(first + 1).map((second) => [first, second]));
  return [[], ...places.map((index) => [index]), ...pairs].filter(({ length }) => length <= blanks);
}

/** Every word on every square with every use of blanks, as judged by the rules. */
function bruteForce(board, rack) {
  const found = new Map();
  for (const word of WORDS) {
    for (const blanks of blankChoices(word, rack.split('?').length - 1)) {
      for (const direction of DIRECTIONS) {
        for (let square = 0; square < SIZE * SIZE; square++) {
          const [row, column] = [Math.floor(square / SIZE), square % SIZE];
          const placed = place(board, rack, { type: 'play', row, column, direction, word, blanks });
          if (isRefusal(placed) || placed.words.some((formed) => !WORDS.includes(formed.word)))
            continue;
          const key = placed.board.join('/');
          found.set(key, `${key} ${placed.score} ${without(rack, placed.tiles)}`);
        }
      }
    }
  }
  return [...found.values()];
}

const boardAfter = (board, rack, play) => place(board, rack, { type: 'play', ...play }).board;

const inOrder = (texts) => texts.toSorted((one, other) => one.localeCompare(other));

/** A board that fills with random plays, from racks with no, one and two blanks in turn. */
function turnsOf(seed) {
  const random = seededRandom(`generator ${seed}`);
  let board = EMPTY_BOARD;
  return Array.from({ length: 30 }, (_, turn) => {
    const blanks = '?'.repeat((seed + turn) % 3);
    const letters = shuffled(Array.from('AAEEESSTTTX'), random).slice(0, 7 - blanks.length);
    const rack = inOrder(letters).join('') + blanks;
    const position = { board, rack, plays: playsFor(board, rack, graph) };
    if (position.plays.length > 0) board = boardAfter(board, rack, pick(position.plays, random));
    return position;
  });
}

describe('the move generator', () => {
  it.each([1, 2, 3])('finds just what brute force finds, each play once (seed %i)', (seed) => {
    let total = 0;
    for (const { board, rack, plays } of turnsOf(seed).filter((_, turn) => turn % 14 === 0)) {
      const found = plays.map(
        (play) => `${boardAfter(board, rack, play).join('/')} ${play.score} ${play.leave}`,
      );
      expect(inOrder(found)).toEqual(inOrder(bruteForce(board, rack)));
      total += found.length;
    }
    expect(total).toBeGreaterThan(100);
  });

  it('scores seven tiles at the start with the double letter, double word and bonus', () => {
    const scores = playsFor(EMPTY_BOARD, 'AEESSTT', graphOf(['ESTATES']))
      .filter(({ direction }) => direction === 'across')
      .toSorted((one, other) => one.column - other.column)
      .map(({ score }) => score);
    expect(scores).toEqual([66, 66, 66, 64, 66, 66, 66]);
  });

  it('plays up to the edges and no further', () => {
    const board = EMPTY_BOARD.with(0, 'A.............A');
    const found = playsFor(board, 'T', graph).map(
      ({ word, row, column, direction }) => `${word} ${row} ${column} ${direction}`,
    );
    expect(found.toSorted()).toEqual([
      'AT 0 0 across',
      'AT 0 0 down',
      'AT 0 14 down',
      'TA 0 13 across',
    ]);
  });
});
