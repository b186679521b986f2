import { CommandError } from './command-error.js';

/** The whole number that was typed for `flag`, or undefined where the flag was not given. */
export function countOf(
  flag: string,
  typed: string | undefined,
  least = 1,
  most = Infinity,
): number | undefined {
  if (typed === undefined) return undefined;
  const count = /^\d+$/.test(typed.trim()) ? Number(typed) : NaN;
  if (count >= least && count <= most) return count;
  const range = most === Infinity ? `from ${least}` : `from ${least} to ${most}`;
  throw new CommandError(`${flag} takes a whole number ${range}.`);
}
