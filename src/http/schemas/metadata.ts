import { z } from 'zod';
import type { Metadata } from '../../domain/core/game.js';
import { excerpt } from '../../services/core/problem.js';
import type { Field } from './fields.js';

const MAX_PAIRS = 20;
const MAX_KEY_LENGTH = 40;
const MAX_VALUE_LENGTH = 200;

// PostgreSQL can store neither a NUL nor half of a surrogate pair.
const CONTROL_CHARACTER = /[\p{Cc}\p{Cs}]/u;

const lengthOf = (text: string): number => Array.from(text).length;

function keyError(key: string): string | null {
  if (key === '' || lengthOf(key) > MAX_KEY_LENGTH)
    return `A key has 1 to ${MAX_KEY_LENGTH} characters.`;
  if (key.includes(':')) return 'A key cannot contain a colon, since the filter is KEY:VALUE.';
  if (CONTROL_CHARACTER.test(key)) return 'A key cannot contain control characters.';
  return key === '__proto__' ? 'JavaScript reserves this key. Choose another.' : null;
}

/** Looks at the object as it was sent, because a record drops `__proto__` without a word. */
function checkKeys(sent: unknown, context: z.RefinementCtx): unknown {
  if (typeof sent !== 'object' || sent === null || Array.isArray(sent)) return sent;
  const keys = Object.keys(sent);
  if (keys.length > MAX_PAIRS) context.addIssue(`Metadata has at most ${MAX_PAIRS} keys.`);
  for (const key of keys) {
    const message = keyError(key);
    if (message !== null)
      context.addIssue({ code: 'custom', path: [excerpt(key).toWellFormed()], message });
  }
  return sent;
}

const valueSchema = z
  .string('A value is text, in double quotes.')
  .refine(
    (value) => lengthOf(value) <= MAX_VALUE_LENGTH,
    `A value has at most ${MAX_VALUE_LENGTH} characters.`,
  )
  .refine(
    (value) => !CONTROL_CHARACTER.test(value),
    'A value cannot contain line breaks or control characters.',
  );

export const metadataField: z.ZodOptional<Field<Metadata>> = z
  .preprocess(
    checkKeys,
    z.record(z.string(), valueSchema, 'Metadata is an object, such as {"channel": "general"}.'),
  )
  .optional()
  .describe(
    `Your own notes, which only the creator's token and account are shown: up to ${MAX_PAIRS} keys ` +
      `of ${MAX_KEY_LENGTH} characters and no colon, each with text of up to ${MAX_VALUE_LENGTH}.`,
  );
