import { DAY_MS } from '../domain/retention/game-age.js';
import { CommandError } from './command-error.js';

// There is no "m": who means six months by 6m must not lose all but six minutes.
const UNITS = new Map([
  ['', DAY_MS],
  ['s', 1_000],
  ['min', 60_000],
  ['h', DAY_MS / 24],
  ['d', DAY_MS],
  ['w', 7 * DAY_MS],
  ['y', 365 * DAY_MS],
]);

const MAX_AGE_MS = 100 * 365 * DAY_MS;

/** In milliseconds. */
export function ageOf(typed: string): number {
  const [, digits, unit = ''] = /^(\d+) ?([a-z]*)$/.exec(typed.trim().toLowerCase()) ?? [];
  if (unit === 'm')
    throw new CommandError(
      'In --older-than, "m" is unclear. Write months as 180d, minutes as 30min.',
    );
  const unitMs = UNITS.get(unit);
  if (digits === undefined || unitMs === undefined) {
    throw new CommandError(
      '--older-than takes a whole number of days, or one with s, min, h, d, w or y, such as 90d.',
    );
  }
  const age = Number(digits) * unitMs;
  if (age > MAX_AGE_MS) throw new CommandError('--older-than can be 100y at most.');
  return age;
}
