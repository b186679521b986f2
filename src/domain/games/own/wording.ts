// How a game of one's own is written down.
import type { Notation, Tagged } from '../../core/rules.js';

/** For a game that does not describe its events: "John: rolled (die 4)". */
export function plainLine({ type, ...fields }: Tagged, names: readonly string[]): string {
  const { seat, ...others }: Record<string, unknown> = fields;
  const name = typeof seat === 'number' ? names[seat] : undefined;
  const details = Object.entries(name === undefined ? fields : others)
    .map(([key, value]) => `${key} ${typeof value === 'string' ? value : JSON.stringify(value)}`)
    .join(', ');
  return `${name === undefined ? '' : `${name}: `}${type}${details && ` (${details})`}`;
}

export const EVENTS_COLUMN: Omit<Notation<Tagged>, 'lines'> = {
  columns: ['events'],
  cells: (events) => [JSON.stringify(events)],
};
