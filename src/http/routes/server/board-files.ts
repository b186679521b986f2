// Where the boards of one's own games lie on the disk.
import { access, constants, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Catalog } from '../../../domain/core/catalog.js';
import { thrownText } from '../../../domain/core/rules-fault.js';
import { DefinitionError } from '../../../domain/games/own/faults.js';

// Two letters or more, because one is a drive on Windows.
const SCHEME = /^[a-z][a-z\d+.-]+:/i;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'does not exist',
  ENOTDIR: 'does not exist',
  EACCES: 'may not be read by this user',
};

function fileOf(type: string, board: string): string {
  if (!SCHEME.test(board)) return resolve(board);
  try {
    return fileURLToPath(board);
  } catch (cause) {
    const flaw = `its board, ${board}, is no file on this machine, and the pages load nothing from other hosts`;
    throw new DefinitionError(type, flaw, { cause });
  }
}

/** Absolute paths, by game type. */
export const boardFilesOf = ({ types }: Catalog): Map<string, string> =>
  new Map(
    types.flatMap(({ type, page }) => (page?.board ? [[type, fileOf(type, page.board)]] : [])),
  );

async function flawOf(file: string): Promise<string | null> {
  try {
    const found = await stat(file);
    if (!found.isFile()) return found.isDirectory() ? 'is a folder, not a file' : 'is not a file';
    await access(file, constants.R_OK);
    return null;
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    return CAUSES[code] ?? `cannot be read (${thrownText(error)})`;
  }
}

/** Throws a `DefinitionError` for the first board that could not be served. */
export async function checkBoardFiles(catalog: Catalog): Promise<void> {
  for (const [type, file] of boardFilesOf(catalog)) {
    const flaw = await flawOf(file);
    if (flaw !== null) throw new DefinitionError(type, `its board, ${file}, ${flaw}`);
  }
}
