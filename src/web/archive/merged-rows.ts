import { newestFirst, type GameRow } from './game-row.js';

type Rows = Iterator<GameRow, void> | AsyncIterator<GameRow, void>;

/** Lists that are each newest first, as one such list with each game once. It reads one row ahead. */
export async function* mergedRows(lists: readonly Rows[]): AsyncGenerator<GameRow, void> {
  const heads: { row: GameRow; list: Rows }[] = [];
  const seenIds = new Set<string>();

  async function advance(list: Rows): Promise<void> {
    const next = await list.next();
    if (!next.done) heads.push({ row: next.value, list });
    heads.sort((one, other) => newestFirst(one.row, other.row));
  }

  await Promise.all(lists.map(advance));
  for (let head = heads.shift(); head !== undefined; head = heads.shift()) {
    if (!seenIds.has(head.row.id)) yield head.row;
    seenIds.add(head.row.id);
    await advance(head.list);
  }
}
