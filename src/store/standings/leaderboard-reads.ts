import type { Player, PlayerKind } from '../../domain/core/player.js';
import type { Tally } from '../../domain/standings/tally.js';
import { playerOf } from '../core/player-rows.js';
import type { Reader } from '../core/reader.js';

/** `merit` is what a leaderboard is ordered by: wins, or the rating. */
export type MeritKey = Readonly<{ merit: number; playerId: string }>;

export type PlayerRecord = MeritKey & Readonly<{ tally: Tally; rating?: number }>;

export type Contender = PlayerRecord &
  Readonly<{ player: Player & Readonly<{ ownerId: string | null; externalId?: string }> }>;

export type Board = Readonly<{ type: string; kind: PlayerKind; by: 'won' | 'rating' }>;

type Bounds = Readonly<{ merit?: number | { lt: number }; playerId?: { lt: string } }>;

const recordOf = (
  { playerId, won, drawn, lost }: Omit<Tally, 'played'> & Readonly<{ playerId: string }>,
  merit: number,
  played: number,
): PlayerRecord => ({ merit, playerId, tally: { played, won, drawn, lost } });

export class LeaderboardReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** By merit, then by id, both falling. A rating's tally is of rated games, and none is of practice. */
  async top(board: Board, after: MeritKey | null, limit: number): Promise<Contender[]> {
    // Two ranges of the index. One condition with OR would read all who are level with the cursor.
    const ranges: Bounds[] = after
      ? [{ merit: after.merit, playerId: { lt: after.playerId } }, { merit: { lt: after.merit } }]
      : [{}];
    const records: PlayerRecord[] = [];
    for (const range of ranges)
      records.push(...(await this.#records(board, range, limit - records.length)));
    return records.length === 0 ? [] : this.#named(records);
  }

  async #records(
    { type, kind, by }: Board,
    { merit, playerId }: Bounds,
    take: number,
  ): Promise<PlayerRecord[]> {
    if (by === 'won') {
      const rows = await this.#reader.tally.findMany({
        where: { type, practice: false, kind, won: merit, playerId },
        orderBy: [{ won: 'desc' }, { playerId: 'desc' }],
        take,
      });
      return rows.map((row) => recordOf(row, row.won, row.played));
    }
    const rows = await this.#reader.rating.findMany({
      where: { type, kind, rating: merit, playerId },
      orderBy: [{ rating: 'desc' }, { playerId: 'desc' }],
      take,
    });
    return rows.map((row) => ({ ...recordOf(row, row.rating, row.games), rating: row.rating }));
  }

  async #named(records: readonly PlayerRecord[]): Promise<Contender[]> {
    const rows = await this.#reader.player.findMany({
      select: { id: true, name: true, kind: true, program: true, ownerId: true },
      where: { id: { in: records.map(({ playerId }) => playerId) } },
    });
    const players = new Map(
      rows.map((row) => [row.id, { ...playerOf(row), ownerId: row.ownerId }]),
    );
    return records.flatMap((record) => {
      const player = players.get(record.playerId);
      return player ? [{ ...record, player }] : [];
    });
  }
}
