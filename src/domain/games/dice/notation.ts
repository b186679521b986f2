import { NO_WINNER_YET } from '../../core/outcome.js';
import type { Notation } from '../../core/rules.js';
import type { Event, Round } from './schemas.js';

const SEAT_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'] as const;

export const playerInWords = (seat: number): string => `player ${SEAT_WORDS[seat] ?? seat + 1}`;

type RoundAsSent = Omit<Round, 'dice'> & Readonly<{ dice: readonly (readonly number[] | null)[] }>;

/** A round as the console prints it and the transcript keeps it. */
export function roundLines(
  { round, dice, scores }: RoundAsSent,
  names: readonly string[],
): string[] {
  const rolls = dice.flatMap((pair, seat) =>
    pair === null
      ? []
      : [`Rolling dice for ${playerInWords(seat)}`, `Die 1 is ${pair[0]}`, `Die 2 is ${pair[1]}`],
  );
  const totals = scores.flatMap((score, seat) =>
    dice[seat] === null ? [] : [`Current score for ${names[seat]} is ${score}`],
  );
  return [`Round ${round}:`, ...rolls, ...totals];
}

type Roll = Readonly<{ seat: number; dice: readonly number[] }>;

export const rollLine = ({ seat, dice }: Roll, names: readonly string[]): string =>
  `${names[seat]} rolls ${dice.join(' and ')}`;

/** The last rolls of `events`, which the transcript leaves out until their round is complete. */
export function unfinishedRoundLines(events: readonly Event[], names: readonly string[]): string[] {
  const start = events.findLastIndex(({ type }) => type !== 'rolled') + 1;
  return events
    .slice(start)
    .flatMap((event) => (event.type === 'rolled' ? [rollLine(event, names)] : []));
}

export const notation: Notation<Event> = {
  describe(event, names, endsGame) {
    if (event.type === 'resigned') return [`${names[event.seat]} resigns`];
    if (event.type === 'rolled') return [];
    return endsGame ? roundLines(event, names) : [...roundLines(event, names), NO_WINNER_YET];
  },
  csv: {
    columns: ['round', 'die1', 'die2', 'score'],
    cells(events) {
      const roll = events.find((event) => event.type === 'rolled');
      return roll ? [roll.round, ...roll.dice, roll.score] : [null, null, null, null];
    },
  },
};
