import type { Entry } from '../../../client/index.js';

/** A line for a roll and one for a round's totals, where the transcript has one for every die. */
export const logLines = ({ events }: Entry, names: readonly string[]): string[] =>
  events.flatMap((event) => {
    if (event.type === 'resigned') return [`${names[event.seat]} resigns`];
    if (event.type === 'rolled') return [`${names[event.seat]} rolls ${event.dice.join('+')}`];
    if (event.type !== 'round-ended') return [];
    const totals = event.dice.flatMap((pair, seat) =>
      pair === null ? [] : [`${names[seat]} ${event.scores[seat]}`],
    );
    return [`Round ${event.round}: ${totals.join(', ')}`];
  });
