import type { Player, PlayerKind } from '../domain/player.js';
import type { Tally } from '../domain/tally.js';
import type { Reader } from './reader.js';

/** `merit` is what a leaderboard is ordered by: wins, or the rating. */
export type MeritKey = Readonly<{ merit: number; playerId: string }>;

export type Contender = MeritKey & Readonly<{ player: Player; tally: Tally }>;

type Board = Readonly<{ type: string; kind: PlayerKind; by: 'won' | 'rating' }>;

type Bounds = Readonly<{ merit?: number | { lt: number }; playerId?: { lt: string } }>;

export class LeaderboardReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** By merit, then by id, both falling. Practice games are in no tally here. */
  async top(board: Board, after: MeritKey | null, limit: number): Promise<Contender[]> {
    // Two ranges of the index. One condition with OR would read all who are level with the cursor.
    const ranges: Bounds[] = after
      ? [{ merit: after.merit, playerId: { lt: after.playerId } }, { merit: { lt: after.merit } }]
      : [{}];
    const keys: MeritKey[] = [];
    for (const range of ranges) keys.push(...(await this.#keys(board, range, limit - keys.length)));
    return keys.length === 0 ? [] : this.#contenders(board, keys);
  }

  async #keys(
    { type, kind, by }: Board,
    { merit, playerId }: Bounds,
    take: number,
  ): Promise<MeritKey[]> {
    if (by === 'won') {
      const rows = await this.#reader.tally.findMany({
        select: { playerId: true, won: true },
        where: { type, practice: false, kind, won: merit, playerId },
        orderBy: [{ won: 'desc' }, { playerId: 'desc' }],
        take,
      });
      return rows.map((row) => ({ merit: row.won, playerId: row.playerId }));
    }
    const rows = await this.#reader.rating.findMany({
      select: { playerId: true, rating: true },
      where: { type, kind, rating: merit, playerId },
      orderBy: [{ rating: 'desc' }, { playerId: 'desc' }],
      take,
    });
    return rows.map((row) => ({ merit: row.rating, playerId: row.playerId }));
  }

  async #contenders({ type, kind }: Board, keys: readonly MeritKey[]): Promise<Contender[]> {
    const rows = await this.#reader.player.findMany({
      where: { id: { in: keys.map(({ playerId }) => playerId) } },
      include: { tallies: true },
    });
    const players = new Map(rows.map((row) => [row.id, row]));
    return keys.flatMap((key) => {
      const row = players.get(key.playerId);
      const found = row?.tallies.find((tally) => tally.type === type && !tally.practice);
      if (row === undefined || found === undefined) return [];
      const { played, won, drawn, lost } = found;
      return [
        {
          ...key,
          player: { id: row.id, name: row.name, kind },
          tally: { played, won, drawn, lost },
        },
      ];
    });
  }
}
