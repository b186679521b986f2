import { TAKEBACK_KINDS, type Entry, type EntryKind } from './game.js';

const OF_TAKEBACKS: ReadonlySet<EntryKind> = new Set(TAKEBACK_KINDS);

/** A game's entries from its first on, without the takebacks and all that they took back. */
export function withoutTakenBack<Item extends Pick<Entry, 'number' | 'kind' | 'backTo'>>(
  entries: readonly Item[],
): Item[] {
  const kept: Item[] = [];
  for (const entry of entries) {
    const { kind, backTo } = entry;
    if (backTo !== undefined)
      kept.length = kept.findLastIndex(({ number }) => number <= backTo) + 1;
    if (!OF_TAKEBACKS.has(kind)) kept.push(entry);
  }
  return kept;
}
