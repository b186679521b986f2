import fc from 'fast-check';
import { isRefusal } from '../../../src/domain/core/rules.js';
import { place } from '../../../src/domain/games/scrabble/placement.js';
import { graphOf } from '../../../src/domain/games/words/graph.js';
import { across, down, exchange, PASS } from './table.js';

const ALPHABET = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
const PAIRS = ALPHABET.flatMap((first) => ALPHABET.map((second) => first + second));

/** A few plays of up to `most` tiles, outwards from tiles of the board, whatever they spell. */
export function playsFor(board, rack, most) {
  const letters = rack.replaceAll('?', 'E').slice(0, most);
  if (board[7][7] === '.') return [across(7, 7, rack.replaceAll('?', 'E').slice(0, most + 1))];
  const plays = [];
  for (const { 0: letter, index } of board.join('').matchAll(/\w/g)) {
    const [row, column] = [Math.floor(index / 15), index % 15];
    const tries = [
      across(row, column, letter + letters),
      down(row, column, letter + letters),
      across(row, column - letters.length, letters + letter),
      down(row - letters.length, column, letters + letter),
    ];
    plays.push(...tries.filter((play) => !isRefusal(place(board, rack, play))));
    if (plays.length >= 3) break;
  }
  return plays;
}

export function movesOf(legal, rack, plays) {
  const byKind = { play: plays, exchange: [exchange(rack.slice(-2))], pass: [PASS] };
  return legal.flatMap(({ type }) => byKind[type]);
}

export const strayMoves = fc.oneof(
  fc.stringMatching(/^[A-Z?]{1,3}$/).map(exchange),
  fc
    .tuple(fc.integer({ min: -1, max: 15 }), fc.nat(15), fc.stringMatching(/^[a-z]{1,4}$/))
    .map((where) => across(...where)),
);

export const plan = {
  options: fc.constantFrom({}, { dictionary: 'none' }),
  strayMoves,
  resource: graphOf(PAIRS),
  runs: 8,
  wholeMoves(legal, { board, racks }, seat) {
    const plays = playsFor(board, racks[seat], 1).filter((play) =>
      place(board, racks[seat], play).words.every(({ word }) => word.length === 2),
    );
    return movesOf(legal, racks[seat], plays);
  },
};
