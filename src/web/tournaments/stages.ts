// What the pages offer at each stage. The server has the last word.
import type { Tournament } from '../../client/index.js';

/** A Swiss takes late entries while it has a round to come. */
export const takesEntries = ({ status, format, round, rounds }: Tournament): boolean =>
  status === 'open' || (status === 'running' && format === 'swiss' && round !== rounds);
