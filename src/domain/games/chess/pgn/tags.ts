// The tag pairs that a game keeps, such as its event and its players' ratings.
import { z } from 'zod';

export type Tags = Readonly<Record<string, string>>;

export const MAX_TAGS = 32;
/** The PGN standard's own limit on a string. */
export const MAX_TAG_LENGTH = 255;

const TAG_NAME = /^[A-Za-z][A-Za-z0-9_]{0,39}$/;
const ONE_LINE = /^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]*$/u;

/** The game itself says these, so a kept copy could only contradict it. */
const DERIVED_TAGS: ReadonlySet<string> = new Set(['Result', 'SetUp', 'FEN']);

export const isKeptTag = (name: string): boolean => TAG_NAME.test(name) && !DERIVED_TAGS.has(name);

export const tagsSchema: z.ZodType<Tags, Tags> = z
  .record(
    z.string(),
    z
      .string('A tag holds text.')
      .max(MAX_TAG_LENGTH, `A tag has at most ${MAX_TAG_LENGTH} characters.`)
      .refine((value) => ONE_LINE.test(value), 'A tag cannot contain control characters.'),
  )
  .refine((tags) => Object.keys(tags).length <= MAX_TAGS, `A game has at most ${MAX_TAGS} tags.`)
  .refine(
    (tags) => Object.keys(tags).every(isKeptTag),
    "A tag's name is a letter and up to 39 letters, digits or underscores. Result, SetUp and FEN follow from the game, and cannot be set.",
  )
  .describe('PGN tags, such as {"Event": "Club night"}. The PGN export carries them.');
