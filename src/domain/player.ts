import { hash } from 'node:crypto';
import { z } from 'zod';

export const PLAYER_KINDS = ['guest', 'account', 'bot'] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

export type Player = Readonly<{ id: string; name: string; kind: PlayerKind }>;

const MAX_NAME_LENGTH = 40;

// Line separators and direction overrides disturb the text around a name as controls do.
// Joiners stay, because Persian and emoji are written with them.
const CONTROL_CHARACTER = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;
const VISIBLE_CHARACTER = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}]/u;

export const nameSchema: z.ZodType<string, string> = z
  .string('A name must be text.')
  .trim()
  .normalize('NFC')
  .refine((name) => VISIBLE_CHARACTER.test(name), 'A name cannot be empty.')
  .refine(
    (name) => Array.from(name).length <= MAX_NAME_LENGTH,
    `A name has at most ${MAX_NAME_LENGTH} characters.`,
  )
  .refine((name) => !CONTROL_CHARACTER.test(name), 'A name cannot contain control characters.')
  .refine(
    (name) => !name.includes('\uFFFD'),
    'This name was garbled on its way here. Send it as UTF-8.',
  )
  .meta({
    description: `1 to ${MAX_NAME_LENGTH} characters of any script. Spaces round it are dropped.`,
    minLength: 1,
  });

/**
 * Equal for names that differ only in case or Unicode form. Going through upper case turns ß into
 * ss, as case folding does; the Turkish ı is kept out of it, being a letter of its own.
 */
export const nameKey = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^ı]+/g, (letters) => letters.toUpperCase().toLowerCase())
    .replaceAll('ς', 'σ')
    .normalize('NFC');

/** A UUIDv8 that depends only on `identity`. Stored ids rely on this never changing. */
function derivedId(identity: string): string {
  const hex = hash('sha256', identity);
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-8${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20, 32)}`;
}

/** The id follows from the name, so seating a guest needs no look-up and cannot race. */
export const guest = (name: string): Player => ({
  id: derivedId(`guest:${nameKey(name)}`),
  name,
  kind: 'guest',
});

/** Why `player` cannot sit down beside `others`, if so. */
export const seatingObjection = (player: Player, others: readonly Player[]): string | null =>
  others.some(({ id }) => id === player.id)
    ? `${player.name} already has a seat. Each player needs a different name.`
    : null;
