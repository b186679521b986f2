import { z } from 'zod';

const SQLITE = /^file:(?!:memory:)[^?]+$/;

// With a bare / ? or # in a password, part of it would pass for the host, and be shown as that.
const POSTGRES = /^postgres(ql)?:\/\/[^/?#]*\/[^/?#@]+(\?[^#@]*)?$/;

export const isPostgresUrl = (url: string): boolean => /^postgres(ql)?:/i.test(url);

function faultOf(url: string): string | null {
  if (/\p{Cc}/u.test(url))
    return 'has a control character; write a Windows path without double quotes';
  if (!isPostgresUrl(url)) {
    return SQLITE.test(url)
      ? null
      : 'must be "file:" and a path, such as file:./data/parlour.db, or a postgresql:// URL';
  }
  return POSTGRES.test(url)
    ? null
    : 'must have the form postgresql://USER:PASSWORD@HOST:PORT/DATABASE; in a password, write / ? # as %2F %3F %23';
}

export const databaseUrlSchema: z.ZodString = z.string().superRefine((url, context) => {
  const fault = faultOf(url);
  if (fault !== null) context.addIssue(fault);
});
