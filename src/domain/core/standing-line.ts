import { TAKEBACK_KINDS, type Entry, type EntryKind } from './game.js';

const OF_TAKEBACKS: ReadonlySet<EntryKind> = new Set(TAKEBACK_KINDS);

/** A game's entries from its first on, without the takebacks and all that they took back. */
export function standingEntries<Item extends Pick<Entry, 'number' | 'kind' | 'backTo'>>(
  entries: readonly Item[],
): Item[] {
  const standing: Item[] = [];
  for (const entry of entries) {
    const { kind, backTo } = entry;
    if (backTo !== undefined)
      standing.length = standing.findLastIndex(({ number }) => number <= backTo) + 1;
    if (!OF_TAKEBACKS.has(kind)) standing.push(entry);
  }
  return standing;
}
