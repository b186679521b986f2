import type { IdRange } from '../../store/core/id-ranges.js';
import { idBoundary } from './game-ids.js';
import { invalidField } from './problem.js';

/** When games were created, in milliseconds. Both ends are included. */
export type Span = Readonly<{ from?: number; to?: number }>;

export const isSpan = ({ from, to }: Span): boolean => from !== undefined || to !== undefined;

export function idRangeOf({ from, to }: Span): IdRange {
  if (from !== undefined && to !== undefined && from > to)
    throw invalidField('from', 'This is later than "to".');
  return {
    minId: from === undefined ? undefined : idBoundary(from),
    belowId: to === undefined ? undefined : idBoundary(to + 1),
  };
}
