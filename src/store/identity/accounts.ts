import { nameKey, type Player, type Session } from '../../domain/core/player.js';
import { playerOf } from '../core/player-rows.js';
import type { Reader } from '../core/reader.js';
import { playerStatement } from '../core/seat-writes.js';
import { inserter, statement, TIME, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

export type Account = Readonly<{ player: Player; passwordHash: string }>;

/** What a command stores for the account that it has found. */
export type AccountWrite = (playerId: string) => Write;

/** What a command stores once it has looked a name up. The id is undefined where no account has it. */
export type NameWrite = (playerId: string | undefined) => Write;

/** For a command that opens no reader. */
export const ACCOUNT_BY_NAME_KEY = 'SELECT "playerId" FROM "Account" WHERE "nameKey" = ?';

const insertAccount = inserter<Model.Account>('Account');

export const newAccountWrite = ({ player, passwordHash }: Account, now: number): Write => [
  playerStatement(player, now),
  insertAccount({ playerId: player.id, nameKey: nameKey(player.name), passwordHash }),
];

/** Stores nothing if the password has changed since it was checked against `passwordHash`. */
export const newSessionWrite = (
  { id, player, expiresAt }: Session,
  passwordHash: string,
): Write => [
  statement(
    `INSERT INTO "Session" ("id", "playerId", "expiresAt")
     SELECT ?, "playerId", ${TIME} FROM "Account" WHERE "playerId" = ? AND "passwordHash" = ?`,
    id,
    expiresAt,
    player.id,
    passwordHash,
  ),
];

export const endSessionWrite = (id: string): Write => [
  statement('DELETE FROM "Session" WHERE "id" = ?', id),
];

export const endExpiredSessionsWrite = (now: number): Write => [
  statement(`DELETE FROM "Session" WHERE "expiresAt" <= ${TIME}`, now),
];

export const endKeysWrite = (playerId: string): Write => [
  statement('DELETE FROM "ApiKey" WHERE "playerId" = ?', playerId),
];

/** Ends every way into an account, and every way by which its events leave. */
export const endAccessWrite = (playerId: string): Write => [
  statement('DELETE FROM "Session" WHERE "playerId" = ?', playerId),
  ...endKeysWrite(playerId),
  statement('DELETE FROM "Webhook" WHERE "accountId" = ?', playerId),
];

/** Takes a new row back if its maker has been ended meanwhile, so that it cannot outlive a reset. */
export const unlessEndedWrite = (
  maker: Session,
  table: 'ApiKey' | 'Webhook',
  id: string,
): Write => [
  statement(
    `DELETE FROM "${table}" WHERE "id" = ?
     AND NOT EXISTS (SELECT 1 FROM "Session" WHERE "id" = ?)
     AND NOT EXISTS (SELECT 1 FROM "ApiKey" WHERE "hash" = ?)`,
    id,
    maker.id,
    maker.id,
  ),
];

/** For a lost account, any of whose sessions, keys and webhooks may be a stranger's. */
export const passwordWrite = (playerId: string, passwordHash: string): Write => [
  statement('UPDATE "Account" SET "passwordHash" = ? WHERE "playerId" = ?', passwordHash, playerId),
  ...endAccessWrite(playerId),
];

const OWNER_OF_SESSION = '(SELECT "playerId" FROM "Session" WHERE "id" = ?)';

/** Ends the account's other sessions. It does nothing if a reset has ended this one meanwhile. */
export const ownPasswordWrite = ({ id }: Session, passwordHash: string): Write => [
  statement(
    `UPDATE "Account" SET "passwordHash" = ? WHERE "playerId" = ${OWNER_OF_SESSION}`,
    passwordHash,
    id,
  ),
  statement(`DELETE FROM "Session" WHERE "playerId" = ${OWNER_OF_SESSION} AND "id" <> ?`, id, id),
];

export class AccountReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  async named(name: string): Promise<Account | null> {
    const row = await this.#reader.account.findUnique({
      where: { nameKey: nameKey(name) },
      include: { player: true },
    });
    return row && { player: playerOf(row.player), passwordHash: row.passwordHash };
  }

  async exists(playerId: string): Promise<boolean> {
    return (
      (await this.#reader.account.findUnique({
        select: { playerId: true },
        where: { playerId },
      })) !== null
    );
  }

  banOf(playerId: string): Promise<Pick<Model.Ban, 'reason'> | null> {
    return this.#reader.ban.findUnique({ select: { reason: true }, where: { playerId } });
  }

  async session(id: string): Promise<Session | null> {
    const row = await this.#reader.session.findUnique({ where: { id } });
    const player = row && (await this.#reader.player.findUnique({ where: { id: row.playerId } }));
    // A sign-in that was under way may have stored its session after the ban.
    if (row === null || player === null || player.bannedAt !== null) return null;
    const isAdmin = player.isAdmin === true;
    return { id, player: playerOf(player), expiresAt: row.expiresAt.getTime(), isAdmin };
  }

  async hasExpiredSessions(now: number): Promise<boolean> {
    return (
      (await this.#reader.session.findFirst({ where: { expiresAt: { lte: new Date(now) } } })) !==
      null
    );
  }
}
