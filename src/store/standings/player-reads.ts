import type { Player } from '../../domain/core/player.js';
import { sumTallies, type Tally } from '../../domain/standings/tally.js';
import type * as Model from '../generated/client.js';
import { playerOf } from '../core/player-rows.js';
import type { Reader } from '../core/reader.js';

export type TallyFilter = Readonly<{ type?: string; practice?: boolean }>;

export type TypeTally = Tally & Readonly<{ type: string }>;
export type OpponentTally = Tally & Readonly<{ opponent: Player }>;

/** With what only the account that has the player as a user may know. */
export type StoredPlayer = Player &
  Readonly<{ ownerId: string | null; externalId?: string; isErased: boolean }>;

export type NameKey = Readonly<{ nameKey: string; id: string }>;

const LAST_CHARACTER = '\u{10FFFF}';
const PLAYERS_A_STEP = 200;
const SUMS = { played: true, won: true, drawn: true, lost: true } as const;

const storedPlayerOf = (row: Model.Player): StoredPlayer => ({
  ...playerOf(row),
  ownerId: row.ownerId,
  externalId: row.externalId ?? undefined,
  isErased: row.erasedAt !== null,
});

const tallyOf = ({ played, won, drawn, lost }: Record<keyof Tally, number | null>): Tally => ({
  played: played ?? 0,
  won: won ?? 0,
  drawn: drawn ?? 0,
  lost: lost ?? 0,
});

/** The players after `after` whose name key begins with `prefix`. */
export const nameRangeOf = (
  prefix: string,
  after: NameKey | null,
): Model.Prisma.PlayerWhereInput => ({
  nameKey: { gte: after?.nameKey ?? prefix, lt: prefix + LAST_CHARACTER },
  ...(after && { NOT: { nameKey: after.nameKey, id: { lte: after.id } } }),
});

export class PlayerReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  async byIds(ids: readonly string[]): Promise<Map<string, StoredPlayer>> {
    if (ids.length === 0) return new Map();
    const rows = await this.#reader.player.findMany({ where: { id: { in: [...ids] } } });
    return new Map(rows.map((row) => [row.id, storedPlayerOf(row)]));
  }

  /** The avatar that a player chose, as it was stored. */
  async avatar(id: string): Promise<unknown> {
    const row = await this.#reader.player.findUnique({ select: { avatar: true }, where: { id } });
    return JSON.parse(row?.avatar ?? 'null') as unknown;
  }

  /** Those whose name key begins with `prefix`, by key. Any number of private guests may lie in between. */
  async *listed(
    prefix: string,
    after: NameKey | null,
    limit: number,
  ): AsyncGenerator<void, StoredPlayer[]> {
    const found: Model.Player[] = [];
    let [last, take] = [after, limit];
    for (;;) {
      const rows = await this.#byName(nameRangeOf(prefix, last), take);
      found.push(...(await this.#withoutPrivateGuests(rows)));
      if (found.length >= limit || rows.length < take)
        return found.slice(0, limit).map(storedPlayerOf);
      [last, take] = [rows.at(-1) ?? null, PLAYERS_A_STEP];
      yield;
    }
  }

  /** The same of one back end's users, less the erased. */
  async usersOf(
    ownerId: string,
    prefix: string,
    after: NameKey | null,
    limit: number,
  ): Promise<StoredPlayer[]> {
    const where = { ownerId, erasedAt: null, ...nameRangeOf(prefix, after) };
    return (await this.#byName(where, limit)).map(storedPlayerOf);
  }

  /** A guest who was first seen in private is listed once a game has counted in their record. */
  async #withoutPrivateGuests(rows: Model.Player[]): Promise<Model.Player[]> {
    const ids = rows.filter(({ isPrivate }) => isPrivate).map(({ id }) => id);
    if (ids.length === 0) return rows;
    const query = { select: { playerId: true }, where: { playerId: { in: ids } } } as const;
    const tallies = [
      ...(await this.#reader.tally.findMany(query)),
      ...(await this.#reader.unrankedTally.findMany(query)),
    ];
    const known = new Set(tallies.map(({ playerId }) => playerId));
    return rows.filter(({ id, isPrivate }) => !isPrivate || known.has(id));
  }

  #byName(where: Model.Prisma.PlayerWhereInput, take: number): Promise<Model.Player[]> {
    return this.#reader.player.findMany({
      where,
      orderBy: [{ nameKey: 'asc' }, { id: 'asc' }],
      take,
    });
  }

  async tallies(playerId: string, { type, practice }: TallyFilter): Promise<TypeTally[]> {
    // Filtered here, as a player has few rows, and the leaderboard's index would tempt the planner.
    const all = [
      ...(await this.#reader.tally.findMany({ where: { playerId } })),
      ...(await this.#reader.unrankedTally.findMany({ where: { playerId } })),
    ];
    const rows = all.filter(
      (row) => row.type === (type ?? row.type) && row.practice === (practice ?? row.practice),
    );
    return [...new Set(rows.map((row) => row.type))].sort().map((played) => ({
      type: played,
      ...sumTallies(rows.filter((row) => row.type === played)),
    }));
  }

  /** In the order of the opponents' ids. */
  async headToHead(
    playerId: string,
    { type, practice, opponentId }: TallyFilter & Readonly<{ opponentId?: string }>,
    afterId: string | null,
    limit: number,
  ): Promise<OpponentTally[]> {
    const groups = await this.#reader.headToHead.groupBy({
      by: ['opponentId'],
      where: {
        playerId,
        type,
        practice,
        opponentId: { equals: opponentId, gt: afterId ?? undefined },
      },
      _sum: SUMS,
      orderBy: { opponentId: 'asc' },
      take: limit,
    });
    const rows = await this.#reader.player.findMany({
      where: { id: { in: groups.map((group) => group.opponentId) } },
    });
    const opponents = new Map(rows.map((row) => [row.id, playerOf(row)]));
    return groups.flatMap((group) => {
      const opponent = opponents.get(group.opponentId);
      return opponent ? [{ opponent, ...tallyOf(group._sum) }] : [];
    });
  }
}
