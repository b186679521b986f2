// Tells an author's files from Parlour's and Node's, and finds them in a stack.
import { isAbsolute, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packageFile } from '../../package-files.js';

const OUR_FOLDERS = ['dist/', 'src/'].map((folder) => fileURLToPath(packageFile(folder)));

// A frame, or the heading that Node puts above the line with a syntax error.
const PLACE =
  /^(?:\s+at (?:async )?(?:.*? \()?)?(file:\/\/.+?|\/.+?|[A-Za-z]:\\.+?):(\d+)(?::\d+)?\)?$/gm;

export const isAuthorsFile = (path: string): boolean =>
  !OUR_FOLDERS.some((folder) => path.startsWith(folder)) && !/[\\/]node_modules[\\/]/.test(path);

/** Relative to the working folder, if it is inside that. */
export function shortPath(path: string): string {
  const short = relative('', path);
  return short.startsWith('..') || isAbsolute(short) ? path : short;
}

/** The first place in `stack` that is the author's, as `pig.mjs:12`. */
export function placeInStack(stack: string): string | undefined {
  for (const [, where = '', line] of stack.matchAll(PLACE)) {
    const path = where.startsWith('file:') ? fileURLToPath(where) : where;
    if (isAuthorsFile(path)) return `${shortPath(path)}:${line}`;
  }
  return undefined;
}

/** Where the author's code threw this error or its cause. */
export const placeOf = (error: unknown): string | undefined =>
  error instanceof Error ? (placeOf(error.cause) ?? placeInStack(error.stack ?? '')) : undefined;

/** A fault as one line. */
export function withPlace(error: Error): string {
  const place = placeOf(error);
  return place === undefined ? error.message : `${error.message} (${place})`;
}
