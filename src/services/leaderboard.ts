import { z } from 'zod';
import { PLAYER_KINDS, type PlayerKind } from '../domain/player.js';
import type { Tally } from '../domain/tally.js';
import type { PlayerReads, PlayerTally } from '../store/player-reads.js';
import { Cursors, numberKey, type Page, type PageRequest } from './paging.js';

export type LeaderboardRow = Tally &
  Readonly<{ rank: number; playerId: string; name: string; kind: PlayerKind }>;

// The cursor carries the count so far, so that a deep page need not count the rows above it.
const CURSORS = new Cursors(
  'leaderboard',
  z.object({ won: numberKey, playerId: z.uuid(), rank: numberKey, position: numberKey }),
);

const byWinsThenId = (one: PlayerTally, other: PlayerTally): number =>
  other.won - one.won || (other.player.id > one.player.id ? 1 : -1);

/** Players by their wins outside practice. Those level share a rank. */
export async function leaderboard(
  reads: PlayerReads,
  type: string,
  onlyKind: PlayerKind | undefined,
  page: PageRequest,
): Promise<Page<LeaderboardRow>> {
  const after = CURSORS.read(page);
  const kinds = onlyKind === undefined ? PLAYER_KINDS : [onlyKind];
  const found = await Promise.all(
    kinds.map((kind) => reads.mostWins(type, kind, after, page.limit + 1)),
  );

  const rowsAbove = after?.position ?? 0;
  const rows: LeaderboardRow[] = [];
  for (const { player, ...tally } of found.flat().sort(byWinsThenId)) {
    const above = rows.at(-1) ?? after;
    const rank = above?.won === tally.won ? above.rank : rowsAbove + rows.length + 1;
    rows.push({ rank, playerId: player.id, name: player.name, kind: player.kind, ...tally });
  }
  const position = rowsAbove + page.limit;
  return CURSORS.page(rows, page, ({ won, playerId, rank }) => ({ won, playerId, rank, position }));
}
