import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Change, Game } from '../domain/game.js';
import { GameReads } from './game-reads.js';
import { GameSearch } from './game-search.js';
import { changeWrite } from './game-writes.js';
import type * as Model from './generated/client.js';
import { PlayerReads } from './player-reads.js';
import { openReader, type Reader } from './reader.js';
import { Receipts, receiptStatement, type Receipt } from './receipts.js';
import { sqliteCommit } from './sqlite-commit.js';
import { openSqliteFile } from './sqlite-file.js';
import { inserter } from './statement.js';
import { Writer } from './writer.js';

export interface Store {
  readonly games: GameReads;
  readonly search: GameSearch;
  readonly players: PlayerReads;
  readonly receipts: Receipts;
  /** Signs game tokens. It lives in the database, so tokens outlast a restart or a restore. */
  readonly tokenSecret: Buffer;
  /** Resolves once the change, and the receipt with it, is on disk. */
  save(before: Game | null, change: Change, receipt: Receipt | null): Promise<void>;
  /** Rejects if the database does not answer. */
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

const pathOf = (url: string): string =>
  url.startsWith('file:///') ? fileURLToPath(url) : resolve(url.replace(/^file:/, ''));

export async function openStore(databaseUrl: string): Promise<Store> {
  const file = openSqliteFile(pathOf(databaseUrl));
  const writer = new Writer(sqliteCommit(file.database));
  const reader = openReader(file.path);

  async function close(): Promise<void> {
    await writer.idle();
    // The writer closes last, because only it can fold the write-ahead log into the file.
    await reader.$disconnect();
    file.close();
  }

  const tokenSecret = await tokenSecretOf(reader, writer).catch(async (error: unknown) => {
    await close();
    throw error;
  });

  return {
    games: new GameReads(reader),
    search: new GameSearch(reader),
    players: new PlayerReads(reader),
    receipts: new Receipts(reader, writer),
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
    },
    close,
  };
}
