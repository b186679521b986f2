// Finds the games that are to be removed.
import type { Reader } from '../core/reader.js';

const GAME_ID = { gameId: true } as const;
const NEWEST_FIRST = { gameId: 'desc' } as const;

export class RemovalReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** Those in which the player sits and, for an account, those that it or its users created or sit in. */
  async someGamesOf(playerId: string, take: number): Promise<string[]> {
    const some = { select: GAME_ID, orderBy: NEWEST_FIRST, take };
    const rows = [
      ...(await this.#reader.seat.findMany({ ...some, where: { playerId } })),
      ...(await this.#reader.accountGame.findMany({ ...some, where: { accountId: playerId } })),
    ];
    return [...new Set(rows.map(({ gameId }) => gameId))].slice(0, take);
  }

  async someGamesIn(tournamentId: string, take: number): Promise<string[]> {
    const rows = await this.#reader.tournamentGame.findMany({
      select: GAME_ID,
      where: { tournamentId },
      orderBy: NEWEST_FIRST,
      take,
    });
    return rows.map(({ gameId }) => gameId);
  }

  /** Who gave up a seat in any of these games. */
  async leaversOf(gameIds: readonly string[]): Promise<string[]> {
    const rows = await this.#reader.departure.findMany({
      select: { playerId: true },
      where: { gameId: { in: [...gameIds] } },
    });
    return rows.map(({ playerId }) => playerId);
  }
}
