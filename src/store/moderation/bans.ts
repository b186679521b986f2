import type { Reader } from '../core/reader.js';
import { deleter, inserter, updater, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';
import { endAccessWrite } from '../identity/accounts.js';

type UnfinishedBan = Readonly<{ playerId: string; at: number }>;

const setBannedAt = updater<Pick<Model.Player, 'id' | 'bannedAt'>>('Player', 'id');
const insertBan = inserter<Model.Ban>('Ban');
const setFinished = updater<Pick<Model.Ban, 'playerId' | 'isFinished'>>('Ban', 'playerId');
const deleteBan = deleter<Pick<Model.Ban, 'playerId'>>('Ban');

export const banWrite = (playerId: string, reason: string | null, now: number): Write => [
  setBannedAt({ id: playerId, bannedAt: now }),
  insertBan({ playerId, reason, isFinished: false }),
  ...endAccessWrite(playerId),
];

export const banFinishedWrite = (playerId: string): Write => [
  setFinished({ playerId, isFinished: true }),
];

export const unbanWrite = (playerId: string): Write => [
  setBannedAt({ id: playerId, bannedAt: null }),
  deleteBan({ playerId }),
];

const gameIdsOf = (rows: readonly { gameId: string }[]): string[] => rows.map((row) => row.gameId);

export class BanReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** Everybody who is banned, or with `playerId` just that one. */
  async banned(playerId?: string): Promise<string[]> {
    const rows = await this.#reader.ban.findMany({
      select: { playerId: true },
      where: { playerId },
    });
    return rows.map((row) => row.playerId);
  }

  async unfinished(playerId?: string): Promise<UnfinishedBan[]> {
    const rows = await this.#reader.ban.findMany({
      select: { playerId: true, player: { select: { bannedAt: true } } },
      where: { playerId, isFinished: false },
    });
    return rows.map((row) => ({ playerId: row.playerId, at: row.player.bannedAt?.getTime() ?? 0 }));
  }

  /** The games, not over yet, that an account created or in which it or one of its users sits. */
  async unfinishedGamesOf(accountId: string): Promise<string[]> {
    return gameIdsOf(
      await this.#reader.accountGame.findMany({
        select: { gameId: true },
        where: { accountId, game: { outcome: null } },
      }),
    );
  }

  /** The games that keep a seat for one of these players. */
  async gamesAwaiting(playerIds: readonly string[]): Promise<string[]> {
    return gameIdsOf(
      await this.#reader.invitation.findMany({
        select: { gameId: true },
        where: { playerId: { in: [...playerIds] } },
      }),
    );
  }
}
