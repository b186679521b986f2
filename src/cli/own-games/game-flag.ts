// The flag --game, which several commands take.
import { Option } from 'commander';
import type { GameType } from '../../domain/core/define-game.js';
import { CommandError } from '../command-error.js';
import { quoted } from '../shell-quoting.js';
import { repeated } from '../table-options.js';

export const gameOption = (): Option =>
  new Option(
    '--game <file>',
    'a module that exports games of your own; repeat it for more',
  ).argParser(repeated);

export async function gamesIn(files: readonly string[] = []): Promise<GameType[]> {
  if (files.length === 0) return [];
  const { loadGames } = await import('./game-files.js');
  return loadGames(files);
}

/** The type that a command means when it names none. Undefined without games. */
export function typeAmong(games: readonly GameType[]): string | undefined {
  if (games.length <= 1) return games[0]?.type;
  throw new CommandError(`Name the game to play: ${games.map(({ type }) => type).join(', ')}.`);
}

/** To end a command that we print. */
export const gameFlagsText = (files: readonly string[]): string =>
  files.map((file) => ` --game ${quoted(file)}`).join('');
