// A file may call its players anything. A seat needs a short, visible name of its own.
import { nameKey, nameSchema } from '../../../core/player.js';
import type { Tags } from './tags.js';

export const SIDES = ['White', 'Black'] as const;

const MAX_NAME_LENGTH = 40;
const UNKNOWN = /^[?\-\s]*$/;

const shortened = (name: string, length: number): string =>
  Array.from(name).slice(0, length).join('').trim();

function nameOf(tags: Tags, side: string): string {
  const written = (tags[side] ?? '').normalize('NFC').trim();
  if (UNKNOWN.test(written)) return side;
  return nameSchema.safeParse(shortened(written, MAX_NAME_LENGTH)).data ?? side;
}

/** By seat. */
export function seatNamesOf(tags: Tags): string[] {
  const white = nameOf(tags, 'White');
  const black = nameOf(tags, 'Black');
  if (nameKey(white) !== nameKey(black)) return [white, black];
  const suffix = nameKey(white).endsWith('(black)') ? ' (2)' : ' (Black)';
  return [white, shortened(black, MAX_NAME_LENGTH - suffix.length) + suffix];
}
