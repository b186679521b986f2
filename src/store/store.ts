import { randomBytes, randomUUID } from 'node:crypto';
import type { LedgerLine } from '../domain/wallet.js';
import { AccountReads } from './accounts.js';
import { readBotTurns } from './bot-turns.js';
import { readChat, type ChatLine } from './chat.js';
import { GameReads, type Range } from './game-reads.js';
import { GameSearch } from './game-search.js';
import type * as Model from './generated/client.js';
import { LeaderboardReads } from './leaderboard-reads.js';
import { readLedger } from './ledger.js';
import { Lobby } from './lobby.js';
import { PlayerReads } from './player-reads.js';
import { readRatings, type Rating } from './ratings.js';
import { openReader, type Reader } from './reader.js';
import { Receipts } from './receipts.js';
import { readReview } from './reviews.js';
import { openFailure, openSqliteFile, pathOf } from './sqlite-file.js';
import { inserter, type Write } from './statement.js';
import { Uptime } from './uptime.js';
import { Writer, type CommitReport } from './writer.js';

export interface Store {
  readonly games: GameReads;
  readonly search: GameSearch;
  readonly lobby: Lobby;
  readonly players: PlayerReads;
  readonly leaderboards: LeaderboardReads;
  readonly accounts: AccountReads;
  readonly receipts: Receipts;
  readonly uptime: Uptime;
  /** Signs game tokens. It lives in the database, so tokens outlast a restart or a restore. */
  readonly tokenSecret: Buffer;
  chat(gameId: string, range: Range): Promise<ChatLine[]>;
  ratings(playerIds: readonly string[]): Promise<Rating[]>;
  /** So many lines, newest first, from the one before the number `before`. */
  ledger(playerId: string, count: number, before?: number): Promise<LedgerLine[]>;
  review(gameId: string): Promise<unknown[] | null>;
  /** The ids of the games in which a bot is to act. */
  botTurns(): Promise<string[]>;
  /** Resolves once all of `write` is on disk. The store's modules build its parts. */
  commit(write: Write): Promise<void>;
  /** Rejects if the database cannot be read, or has failed a write and still does. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

const TOKEN_SECRET = 'game-tokens';

const insertSecret = inserter<Model.Secret>('Secret');

async function tokenSecretOf(reader: Reader, writer: Writer): Promise<Buffer> {
  const stored = await reader.secret.findUnique({ where: { name: TOKEN_SECRET } });
  const value = stored?.value ?? randomBytes(32).toString('hex');
  if (stored === null) await writer.write([insertSecret({ name: TOKEN_SECRET, value })]);
  return Buffer.from(value, 'hex');
}

async function assemble(
  reader: Reader,
  writer: Writer,
  now: () => number,
): Promise<Omit<Store, 'close'>> {
  const tokenSecret = await tokenSecretOf(reader, writer);
  const uptime = await Uptime.resume(reader, writer, now());
  const receipts = new Receipts(reader, writer);
  return {
    games: new GameReads(reader, uptime),
    search: new GameSearch(reader),
    lobby: new Lobby(reader),
    players: new PlayerReads(reader),
    leaderboards: new LeaderboardReads(reader),
    accounts: new AccountReads(reader),
    receipts,
    uptime,
    tokenSecret,
    chat: (gameId, range) => readChat(reader, gameId, range),
    ratings: (playerIds) => readRatings(reader, playerIds),
    ledger: (playerId, count, before) => readLedger(reader, playerId, count, before),
    review: (gameId) => readReview(reader, gameId),
    botTurns: () => readBotTurns(reader),
    commit: (write) => writer.write(write),
    async ping() {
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
  const file = openSqliteFile(pathOf(databaseUrl));
  const writer = new Writer(file.path, onCommit);
  const reader = openReader(file.path);

  async function close(): Promise<void> {
    await writer.close();
    await reader.$disconnect();
    // Last, because the last connection folds the write-ahead log into the file, if it may write.
    file.close();
  }

  try {
    return { ...(await assemble(reader, writer, now)), close };
  } catch (error) {
    await close();
    throw openFailure(file.path, error);
  }
}
