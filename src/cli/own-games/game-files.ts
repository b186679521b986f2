// Loads the games that an author's files export.
import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { GameType } from '../../domain/core/define-game.js';
import { catalogOf } from '../../domain/games/catalog.js';
import { DefinitionError } from '../../domain/games/own/faults.js';
import { isObject } from '../../domain/core/json.js';
import { CommandError } from '../command-error.js';
import { withPlace } from './author-code.js';
import { loadFailure } from './load-failure.js';

// One of these is enough, so that a game with a mistake in it is refused and not passed over.
const TELLING_MEMBERS = ['schemas', 'setup', 'apply', 'legalMoves'];

const isGame = (value: unknown): value is GameType =>
  isObject(value) && 'type' in value && TELLING_MEMBERS.some((member) => member in value);

export function requireFile(file: string): void {
  let isFile: boolean;
  try {
    isFile = statSync(file).isFile();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const isMissing = code === 'ENOENT' || code === 'ENOTDIR';
    throw new CommandError(
      isMissing ? `There is no file ${file}.` : `Cannot read ${file} (${code}).`,
    );
  }
  if (!isFile)
    throw new CommandError(`${file} is not a file. Name the module that exports the game.`);
}

async function exportsOf(file: string, url: string): Promise<unknown[]> {
  requireFile(file);
  // `startServer` and the plugin refuse while this is set.
  process.env.PARLOUR_LOADING_GAME = '1';
  try {
    return Object.values((await import(url)) as Record<string, unknown>);
  } catch (error) {
    throw new CommandError(`Cannot load ${file}: ${loadFailure(error, url)}`);
  } finally {
    delete process.env.PARLOUR_LOADING_GAME;
  }
}

/** Each game once, checked, and with the file as its `module` unless it names one. */
export async function loadGames(files: readonly string[]): Promise<GameType[]> {
  const byExport = new Map<GameType, GameType>();
  for (const file of files) {
    const url = pathToFileURL(file).href;
    const found = (await exportsOf(file, url)).filter(isGame);
    if (found.length === 0)
      throw new CommandError(
        `${file} exports no game. It needs a line such as: export const pig = defineGame({ type: 'pig', … })`,
      );
    for (const game of found)
      if (!byExport.has(game)) byExport.set(game, { ...game, module: game.module ?? url });
  }
  const games = [...byExport.values()];
  try {
    catalogOf(games);
  } catch (error) {
    throw error instanceof DefinitionError ? new CommandError(withPlace(error)) : error;
  }
  return games;
}
