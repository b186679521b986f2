import { z } from 'zod';

// Line separators and direction overrides disturb the text around them as controls do.
// Joiners stay, because Persian and emoji are written with them.
const CONTROL_CHARACTER = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;
const VISIBLE_CHARACTER = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}]/u;

/** For text that is about to be printed, and that nobody here has checked. */
export const withoutControls = (text: string): string =>
  text.split(CONTROL_CHARACTER).join('\uFFFD');

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** One line that a person typed. `noun` starts each message, as "A name" does. */
export const lineOfText = (noun: string, maxLength: number): z.ZodType<string, string> =>
  z
    .string(`${noun} is required, as text.`)
    .trim()
    .normalize('NFC')
    .refine((text) => VISIBLE_CHARACTER.test(text), `${noun} cannot be empty.`)
    .refine(
      (text) => Array.from(text).length <= maxLength,
      `${noun} has at most ${maxLength} characters.`,
    )
    .refine(
      (text) => !CONTROL_CHARACTER.test(text),
      `${noun} cannot contain line breaks or control characters.`,
    )
    .refine(
      (text) => !text.includes('\uFFFD'),
      'This text was garbled on its way here. Send it as UTF-8.',
    )
    .meta({
      description: `1 to ${maxLength} characters of any script. Spaces round it are dropped.`,
      minLength: 1,
    });
