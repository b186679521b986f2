// Why a file cannot be opened or written, in an operator's words.

export const DAMAGED = 'it is damaged; restore a backup, or move it away to start afresh';

const NOT_BUILT =
  'the install script of better-sqlite3 has not run; allow it, then run "npm rebuild better-sqlite3"';

const CAUSES: Readonly<Record<string, string>> = {
  SQLITE_BUSY: 'another Parlour process is using it',
  SQLITE_NOTADB: 'it is damaged, or is not an SQLite database',
  SQLITE_CORRUPT: DAMAGED,
  SQLITE_READONLY: 'it or its folder is not writable',
  SQLITE_CANTOPEN: 'it or its folder is not writable',
  SQLITE_FULL: 'the disk is full',
  ENOSPC: 'the disk is full',
  EACCES: 'it or its folder is not writable',
  EROFS: 'its file system is read-only',
  ENOTDIR: 'part of its path is a file, not a folder',
  EEXIST: 'part of its path is a file, not a folder',
};

export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.message.startsWith('Could not locate the bindings file')) return NOT_BUILT;
  // Extended codes, such as SQLITE_READONLY_DIRECTORY, begin with the primary one.
  const code = 'code' in error ? String(error.code).split('_').slice(0, 2).join('_') : '';
  return CAUSES[code] ?? error.message;
}
