import type { Entry, Game } from '../../../client/index.js';
import { namesOf, type Board } from '../../games/board.js';

/** Where a replay stands, as players would say it. `entries` run from the game's first. */
export function stepName(shown: Game, entries: readonly Entry[], board: Board): string {
  const entry = entries[shown.version];
  if (shown.version === 0) return 'The start';
  if (entry === undefined) return '';
  if (entry.kind !== 'move')
    return (board.logLines?.(entry, namesOf(shown)) ?? entry.lines)[0] ?? 'Before the first move';
  const count = entries.filter(({ kind, number }) => kind === 'move' && number <= entry.number);
  return board.moveName?.(shown, entry) ?? `Move ${count.length.toLocaleString('en')}`;
}
