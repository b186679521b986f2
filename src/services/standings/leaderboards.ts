import { z } from 'zod';
import { PLAYER_KINDS, type PlayerKind } from '../../domain/core/player.js';
import type { Rules } from '../../domain/core/rules.js';
import type { Tally } from '../../domain/standings/tally.js';
import type { FinishedGameReads, GameSteps } from '../../store/standings/finished-games.js';
import type {
  Board,
  Contender,
  LeaderboardReads,
  MeritKey,
} from '../../store/standings/leaderboard-reads.js';
import type { PlayerReads } from '../../store/standings/player-reads.js';
import type { UserRecordReads } from '../../store/standings/user-records.js';
import { Cursors, numberKey, type Page, type PageRequest } from '../core/paging.js';
import type { Sanctions } from '../core/sanctions.js';
import type { ScanRequest, Scans } from '../core/scans.js';
import { idRangeOf, isSpan, type Span } from '../core/spans.js';
import { bestOf, byMeritThenId, recordsIn, recordsOfUsers } from './counted-boards.js';

/** `ownerId` keeps that account's users, and shows their `externalId`. */
type BoardQuery = Span & PageRequest & Readonly<{ kind?: PlayerKind; ownerId?: string }>;

type LeaderboardRow = Tally &
  Readonly<{
    rank: number;
    playerId: string;
    name: string;
    kind: PlayerKind;
    program?: true;
    rating?: number;
    externalId?: string;
  }>;

type Needs = Readonly<{
  finishedGameReads: FinishedGameReads;
  leaderboardReads: LeaderboardReads;
  playerReads: PlayerReads;
  userRecordReads: UserRecordReads;
  sanctions: Sanctions;
  scans: Scans;
}>;

// The cursor carries the count so far, so that a deep page need not count the rows above it.
const CURSORS = new Cursors(
  'leaderboard',
  z.object({ merit: z.int32(), playerId: z.uuid(), rank: numberKey, position: numberKey }),
);

const ROWS_PAST_BANS = 200;

export class Leaderboards {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** By rating, or by wins outside practice over a span and in a type with none. Those level share a rank. */
  async page(rules: Rules, query: BoardQuery, request: ScanRequest): Promise<Page<LeaderboardRow>> {
    const after = CURSORS.read(query);
    const rowsAbove = after?.position ?? 0;
    const ranked: (Contender & { rank: number })[] = [];
    for (const contender of await this.#best(rules, query, after, request)) {
      const above = ranked.at(-1) ?? after;
      ranked.push({
        ...contender,
        rank: above?.merit === contender.merit ? above.rank : rowsAbove + ranked.length + 1,
      });
    }

    const position = rowsAbove + query.limit;
    const { items, nextCursor } = CURSORS.page(ranked, query, ({ merit, playerId, rank }) => ({
      merit,
      playerId,
      rank,
      position,
    }));
    const rows = items.map(({ rank, playerId, player, rating, tally }) => ({
      rank,
      playerId,
      name: player.name,
      kind: player.kind,
      program: player.program,
      externalId: query.ownerId === undefined ? undefined : player.externalId,
      rating,
      ...tally,
    }));
    return { items: rows, nextCursor };
  }

  /** In order, with more than a page wherever there is a next one. */
  async #best(
    rules: Rules,
    query: BoardQuery,
    after: MeritKey | null,
    request: ScanRequest,
  ): Promise<Contender[]> {
    const { userRecordReads, scans } = this.#needs;
    const { kind, ownerId } = query;
    const wanted = { after, limit: query.limit + 1, ownerId };
    if (isSpan(query)) {
      const records = recordsIn(() => this.#gamesIn(rules, query), query);
      return scans.run(request, bestOf(this.#needs, records, wanted));
    }
    if (ownerId === undefined) return this.#stored(rules, kind, after, wanted.limit, request);
    if (kind !== undefined && kind !== 'guest') return [];
    const records = recordsOfUsers(userRecordReads.steps(ownerId, rules.type));
    return scans.run(request, bestOf(this.#needs, records, wanted));
  }

  #gamesIn({ type }: Rules, query: BoardQuery): GameSteps {
    const { finishedGameReads } = this.#needs;
    const filter = { type, practice: false, ...idRangeOf(query) };
    return query.ownerId === undefined
      ? finishedGameReads.ofType(filter)
      : finishedGameReads.ofAccount(query.ownerId, filter);
  }

  async #stored(
    { type, isPureLuck }: Rules,
    onlyKind: PlayerKind | undefined,
    after: MeritKey | null,
    limit: number,
    request: ScanRequest,
  ): Promise<Contender[]> {
    const by = isPureLuck ? 'won' : 'rating';
    // A guest with a rating is a back end's user, whose rating is for that back end alone.
    const publicKinds = PLAYER_KINDS.filter((kind) => by === 'won' || kind !== 'guest');
    const found = await Promise.all(
      publicKinds
        .filter((kind) => kind === (onlyKind ?? kind))
        .map((kind) =>
          this.#needs.scans.runIfLong(request, this.#top({ type, kind, by }, after, limit)),
        ),
    );
    return found.flat().sort(byMeritThenId);
  }

  /** Banned players keep their records, and are passed over. */
  async *#top(
    board: Board,
    after: MeritKey | null,
    limit: number,
  ): AsyncGenerator<void, Contender[]> {
    const { leaderboardReads, sanctions } = this.#needs;
    const shown: Contender[] = [];
    for (let from = after, take = limit; ; take = Math.max(limit, ROWS_PAST_BANS)) {
      const found = await leaderboardReads.top(board, from, take);
      shown.push(...found.filter(({ player }) => !sanctions.isBanned(player)));
      if (found.length < take || shown.length >= limit) return shown.slice(0, limit);
      from = found.at(-1) ?? null;
      yield;
    }
  }
}
