import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const DEBIAN_FOLDER = '/usr/games';

export function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findStockfish(searchPath: string = process.env.PATH ?? ''): string | null {
  const name = process.platform === 'win32' ? 'stockfish.exe' : 'stockfish';
  const folders = [...searchPath.split(delimiter).filter((folder) => folder !== ''), DEBIAN_FOLDER];
  return folders.map((folder) => join(folder, name)).find(isProgram) ?? null;
}
