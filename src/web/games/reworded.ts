import type { Entry } from '../../client/index.js';

/** An entry's lines, with those replaced that `lineOf` has words for. Each event must have one line. */
export const reworded = (
  { lines, events }: Entry,
  lineOf: (event: Entry['events'][number]) => string | undefined,
): string[] =>
  lines.map((line, index) => {
    const event = events[index];
    return (event && lineOf(event)) ?? line;
  });
