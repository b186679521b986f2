// The operator's folder of word lists. A caller's text is only ever compared with the names found
// there, and never becomes part of a path.
import { readdir, realpath, stat } from 'node:fs/promises';
import { join, parse, sep } from 'node:path';
import { BUNDLED_DICTIONARY, NO_DICTIONARY } from '../../domain/games/words/word-graph.js';
import { isDatabaseFile } from '../../store/sqlite/database-files.js';

type WordFile = Readonly<{
  fileName: string;
  path: string;
  bytes: number;
  /** Changes whenever the file does. */
  stamp: string;
}>;

export const foldName = (name: string): string => name.trim().normalize('NFC').toLowerCase();

const shortName = (fileName: string): string => foldName(parse(fileName).name);

/** Null for a folder, a link that leads outside, part of a database, and a file that has just gone. */
async function describe(folder: string, fileName: string): Promise<WordFile | null> {
  const path = await realpath(join(folder, fileName)).catch(() => null);
  if (path === null || !path.startsWith(join(folder, sep))) return null;
  const facts = await stat(path).catch(() => null);
  if (facts === null || !facts.isFile() || isDatabaseFile(path, facts)) return null;
  const stamp = [path, facts.ino, facts.size, facts.mtimeMs, facts.ctimeMs].join();
  return { fileName, path, bytes: facts.size, stamp };
}

/** In order of name. A folder that has gone holds none. */
export async function filesIn(given: string | undefined): Promise<WordFile[]> {
  const folder = given === undefined ? null : await realpath(given).catch(() => null);
  if (folder === null) return [];
  const names = await readdir(folder).catch((): string[] => []);
  const visible = names.filter((name) => !name.startsWith('.')).toSorted();
  const files = await Promise.all(visible.map((name) => describe(folder, name)));
  return files.filter((file) => file !== null);
}

export function findFile(files: readonly WordFile[], name: string): WordFile | undefined {
  const folded = foldName(name);
  if (folded === BUNDLED_DICTIONARY || folded === NO_DICTIONARY) return undefined;
  return (
    files.find(({ fileName }) => fileName === name) ??
    files.find(({ fileName }) => foldName(fileName) === folded) ??
    files.find(({ fileName }) => foldName(fileName) === `${folded}.txt`) ??
    files.find(({ fileName }) => shortName(fileName) === folded)
  );
}

/** Each without its extension, unless that name means something else. */
export const namesOf = (files: readonly WordFile[]): string[] =>
  files.flatMap(
    (file) =>
      [shortName(file.fileName), file.fileName].find((name) => findFile(files, name) === file) ??
      [],
  );
