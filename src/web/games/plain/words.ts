// Any game's JSON as text.
import { capitalised } from '../../capitalised.js';
import type { Move } from '../board.js';

/** "roundsWon" and "rounds-won" are both "Rounds won". */
export const labelOf = (key: string): string =>
  capitalised(key.replace(/([a-z])([A-Z])|[-_]/g, '$1 $2').toLowerCase());

function innerText(value: unknown): string {
  const isNested = typeof value === 'object' && value !== null;
  return isNested ? `(${valueText(value)})` : valueText(value);
}

export function valueText(value: unknown): string {
  if (value === null) return '–';
  if (typeof value === 'string') return value;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'object') return JSON.stringify(value);
  const parts = Array.isArray(value)
    ? value.map(innerText)
    : Object.entries(value).map(([key, field]) => `${key} ${innerText(field)}`);
  return parts.join(', ') || 'none';
}

export const moveText = ({ type, ...fields }: Move): string =>
  Object.keys(fields).length === 0 ? labelOf(type) : `${labelOf(type)}: ${valueText(fields)}`;
