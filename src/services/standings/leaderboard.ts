import { z } from 'zod';
import { PLAYER_KINDS, type PlayerKind } from '../../domain/core/player.js';
import type { Rules } from '../../domain/core/rules.js';
import type { Tally } from '../../domain/standings/tally.js';
import type { Contender, LeaderboardReads } from '../../store/standings/leaderboard-reads.js';
import { Cursors, numberKey, type Page, type PageRequest } from '../core/paging.js';

export type LeaderboardRow = Tally &
  Readonly<{ rank: number; playerId: string; name: string; kind: PlayerKind; rating?: number }>;

// The cursor carries the count so far, so that a deep page need not count the rows above it.
const CURSORS = new Cursors(
  'leaderboard',
  z.object({ merit: z.int32(), playerId: z.uuid(), rank: numberKey, position: numberKey }),
);

const byMeritThenId = (one: Contender, other: Contender): number =>
  other.merit - one.merit || (other.playerId > one.playerId ? 1 : -1);

/** Players by rating, or by their wins outside practice where a type has none. Those level share a rank. */
export async function leaderboard(
  reads: LeaderboardReads,
  { type, isPureLuck }: Rules,
  onlyKind: PlayerKind | undefined,
  page: PageRequest,
): Promise<Page<LeaderboardRow>> {
  const after = CURSORS.read(page);
  const by = isPureLuck ? 'won' : 'rating';
  const kinds = onlyKind === undefined ? PLAYER_KINDS : [onlyKind];
  const found = await Promise.all(
    kinds.map((kind) => reads.top({ type, kind, by }, after, page.limit + 1)),
  );

  const rowsAbove = after?.position ?? 0;
  const ranked: (Contender & { rank: number })[] = [];
  for (const contender of found.flat().sort(byMeritThenId)) {
    const above = ranked.at(-1) ?? after;
    ranked.push({
      ...contender,
      rank: above?.merit === contender.merit ? above.rank : rowsAbove + ranked.length + 1,
    });
  }

  const position = rowsAbove + page.limit;
  const { items, nextCursor } = CURSORS.page(ranked, page, ({ merit, playerId, rank }) => ({
    merit,
    playerId,
    rank,
    position,
  }));
  const rows = items.map(({ rank, playerId, player: { name, kind }, merit, tally }) => ({
    rank,
    playerId,
    name,
    kind,
    rating: isPureLuck ? undefined : merit,
    ...tally,
  }));
  return { items: rows, nextCursor };
}
