import type { Entry, Game } from '../../../client/index.js';
import { namesOf, type Board } from '../../games/board.js';

/** Where a replay stands, as players would say it. `entries` run from the game's first. */
export function stepName(shown: Game, entries: readonly Entry[], board: Board): string {
  const entry = entries[shown.version];
  if (shown.version === 0) return 'The start';
  if (entry === undefined) return '';
  if (entry.kind !== 'move') {
    const names = namesOf(shown);
    const [line] = board.logLines?.(entry, names) ?? entry.lines;
    if (line !== undefined) return line;
    // The log says nothing of a clock that runs out between two hands.
    if (entry.kind === 'timeout' && entry.seat !== null)
      return `${names[entry.seat]} ran out of time`;
    return shown.outcome === null ? 'Before the first move' : 'The end';
  }
  const count = entries.filter(({ kind, number }) => kind === 'move' && number <= entry.number);
  return board.moveName?.(shown, entry) ?? `Move ${count.length.toLocaleString('en')}`;
}
