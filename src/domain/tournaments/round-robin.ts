import type { Entrant } from './tournament.js';

/** One round of Berger's tables, with the entrants in order of entry. Whoever rests comes last. */
export function pairRoundRobin(entrants: readonly Entrant[], round: number): number[][] {
  const numbers = entrants.map(({ number }) => number).sort((one, other) => one - other);
  const boardCount = Math.ceil(numbers.length / 2);
  // All places but the last turn in a circle. In an odd field the last is empty.
  const last = 2 * boardCount - 1;
  const pivot = ((round - 1) * boardCount) % last;
  const boards = Array.from({ length: boardCount }, (_, board) => {
    if (board > 0) return [(pivot + board) % last, (pivot - board + last) % last];
    return round % 2 === 1 ? [pivot, last] : [last, pivot];
  });
  return boards
    .map((places) => places.flatMap((place) => numbers[place] ?? []))
    .sort((one, other) => other.length - one.length);
}
