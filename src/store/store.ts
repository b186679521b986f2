import { randomBytes, randomUUID } from 'node:crypto';
import type { LedgerLine } from '../domain/wallets/wallet.js';
import { AccountReads } from './identity/accounts.js';
import { BotGameReads } from './bots/bot-games.js';
import { readBotTurns } from './bots/bot-turns.js';
import { readChat, type ChatLine } from './play/chat.js';
import type { CommitReport, Database } from './core/database.js';
import { GameReads, type Range } from './core/game-reads.js';
import { GameSearch } from './archive/game-search.js';
import type * as Model from './generated/client.js';
import { LeaderboardReads } from './standings/leaderboard-reads.js';
import { readLedger } from './wallets/ledger.js';
import { Lobby } from './lobby/lobby.js';
import type { Peers } from './cluster/cluster.js';
import { PlayerReads } from './standings/player-reads.js';
import { readRatings, type Rating } from './standings/ratings.js';
import { Receipts } from './core/receipts.js';
import { readReview } from './archive/reviews.js';
import { openSqlite } from './sqlite/database.js';
import { inserter, type Write } from './core/statement.js';
import { Uptime } from './core/uptime.js';
import { isPostgresUrl } from './url.js';

export interface Store {
  readonly games: GameReads;
  readonly search: GameSearch;
  readonly lobby: Lobby;
  readonly players: PlayerReads;
  readonly leaderboards: LeaderboardReads;
  readonly accounts: AccountReads;
  readonly botGames: BotGameReads;
  readonly receipts: Receipts;
  readonly uptime: Uptime;
  /** Null where no other server can use the database. */
  readonly peers: Peers | null;
  /** Signs game tokens. It lives in the database, so tokens outlast a restart or a restore. */
  readonly tokenSecret: Buffer;
  chat(gameId: string, range: Range): Promise<ChatLine[]>;
  ratings(playerIds: readonly string[]): Promise<Rating[]>;
  /** So many lines, newest first, from the one before the number `before`. */
  ledger(playerId: string, count: number, before?: number): Promise<LedgerLine[]>;
  review(gameId: string): Promise<unknown[] | null>;
  /** The ids of the games of these types in which a bot is to act, and has been since `idleSince`. */
  botTurns(types: readonly string[], idleSince?: number): Promise<string[]>;
  /** Resolves once all of `write` is on disk. The store's modules build its parts. */
  commit(write: Write): Promise<void>;
  /** Rejects if the database cannot be read, or has failed a write and still does. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

const TOKEN_SECRET = 'game-tokens';

const insertSecret = inserter<Model.Secret>('Secret', { key: ['name'] });

async function tokenSecretOf({ reader, writer }: Database): Promise<Buffer> {
  const where = { name: TOKEN_SECRET };
  if ((await reader.secret.findUnique({ where })) === null)
    await writer.write([insertSecret({ ...where, value: randomBytes(32).toString('hex') })]);
  // Read again: of nodes that start together, only one stores its own.
  return Buffer.from((await reader.secret.findUniqueOrThrow({ where })).value, 'hex');
}

async function assemble(database: Database, now: () => number): Promise<Store> {
  const { reader, writer, peers } = database;
  const uptime = new Uptime(reader, writer);
  await database.join((isAlone) => uptime.resume(now, isAlone));
  const tokenSecret = await tokenSecretOf(database);
  const receipts = new Receipts(reader, writer);
  return {
    games: new GameReads(reader, uptime),
    search: new GameSearch(reader),
    lobby: new Lobby(reader),
    players: new PlayerReads(reader),
    leaderboards: new LeaderboardReads(reader),
    accounts: new AccountReads(reader),
    botGames: new BotGameReads(reader),
    receipts,
    uptime,
    peers,
    tokenSecret,
    chat: (gameId, range) => readChat(reader, gameId, range),
    ratings: (playerIds) => readRatings(reader, playerIds),
    ledger: (playerId, count, before) => readLedger(reader, playerId, count, before),
    review: (gameId) => readReview(reader, gameId),
    botTurns: (types, idleSince) => readBotTurns(reader, types, idleSince),
    commit: (write) => writer.write(write),
    close: () => database.close(),
    async ping() {
      await peers?.ready();
      await reader.secret.findUniqueOrThrow({
        select: { name: true },
        where: { name: TOKEN_SECRET },
      });
      // A full disk can still be read. The probe's receipt expires like any other.
      if (writer.hasFailed)
        await receipts.save({ id: randomUUID(), bodyHash: '', answer: '', createdAt: 0 });
    },
  };
}

export async function openStore(
  databaseUrl: string,
  now: () => number,
  onCommit: (report: CommitReport) => void,
): Promise<Store> {
  // Imported on demand, so that a server on SQLite does not pay for the other driver.
  const database = isPostgresUrl(databaseUrl)
    ? await (await import('./postgres/database.js')).openPostgres(databaseUrl, onCommit)
    : openSqlite(databaseUrl, onCommit);
  try {
    return await assemble(database, now);
  } catch (error) {
    await database.close();
    throw database.openFailure(error);
  }
}
