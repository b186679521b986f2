import { z } from 'zod';
import type { Field } from './fields.js';

const DAY_MS = 24 * 60 * 60 * 1000;

const date = z.iso.date();
const dateTime = z.iso.datetime({ offset: true });

/** Mends the forms that people type, and the "+" of an offset that a URL turned into a space. */
function canonical(text: string): string {
  const time = text
    .trim()
    .toUpperCase()
    .replace(/^(.{10}) /, '$1T')
    .replace(/ (\d\d:?\d\d)$/, '+$1')
    .replace(/([+-]\d\d)(\d\d)$/, '$1:$2')
    .replace(/(T\d\d:\d\d)(?!:)/, '$1:00');
  return /(Z|[+-]\d\d:\d\d)$/.test(time) ? time : `${time}Z`;
}

/** One end of a span of time, in milliseconds. A bare date stands for all of that day, in UTC. */
export const queryTime = (end: 'first' | 'last'): Field<number> =>
  z.string().transform((text, context) => {
    if (date.safeParse(text.trim()).success)
      return Date.parse(text.trim()) + (end === 'last' ? DAY_MS - 1 : 0);
    if (dateTime.safeParse(canonical(text)).success) return Date.parse(canonical(text));
    context.addIssue('Expected a date such as 2026-01-31, or a time such as 2026-01-31T18:30:00Z.');
    return z.NEVER;
  });
