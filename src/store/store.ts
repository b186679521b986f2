import { randomBytes, randomUUID } from 'node:crypto';
import type { Change, Game } from '../domain/game.js';
import { GameReads } from './game-reads.js';
import { GameSearch } from './game-search.js';
import { changeWrite } from './game-writes.js';
import type * as Model from './generated/client.js';
import { PlayerReads } from './player-reads.js';
import { openReader, type Reader } from './reader.js';
import { Receipts, receiptStatement, type Receipt } from './receipts.js';
import { openFailure, openSqliteFile, pathOf } from './sqlite-file.js';
import { inserter } from './statement.js';
import { Writer, type CommitReport } from './writer.js';

export interface Store {
  readonly games: GameReads;
  readonly search: GameSearch;
  readonly players: PlayerReads;
  readonly receipts: Receipts;
  /** Signs game tokens. It lives in the database, so tokens outlast a restart or a restore. */
  readonly tokenSecret: Buffer;
  /** Resolves once the change, and the receipt with it, is on disk. */
  save(before: Game | null, change: Change, receipt: Receipt | null): Promise<void>;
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

export async function openStore(
  databaseUrl: string,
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

  const tokenSecret = await tokenSecretOf(reader, writer).catch(async (error: unknown) => {
    await close();
    throw openFailure(file.path, error);
  });

  const receipts = new Receipts(reader, writer);

  return {
    games: new GameReads(reader),
    search: new GameSearch(reader),
    players: new PlayerReads(reader),
    receipts,
    tokenSecret,
    save(before, change, receipt) {
      const write = changeWrite(before, change);
      return writer.write(receipt === null ? write : [receiptStatement(receipt), ...write]);
    },
    async ping() {
      await reader.secret.findUniqueOrThrow({
        select: { name: true },
        where: { name: TOKEN_SECRET },
      });
      // A full disk can still be read. The probe's receipt expires like any other.
      if (writer.hasFailed)
        await receipts.save({ id: randomUUID(), bodyHash: '', answer: '', createdAt: 0 });
    },
    close,
  };
}
