import type { Entry } from '../../../client/index.js';

/** One line a round, where the transcript has one for every die. */
export const logLines = ({ events }: Entry, names: readonly string[]): string[] =>
  events.flatMap((event) => {
    if (event.type === 'resigned') return [`${names[event.seat]} resigns`];
    if (event.type !== 'round-ended') return [];
    const rolls = event.dice.flatMap((pair, seat) =>
      pair === null ? [] : [`${names[seat]} ${pair.join('+')} (${event.scores[seat]})`],
    );
    return [`Round ${event.round}: ${rolls.join(', ')}`];
  });
