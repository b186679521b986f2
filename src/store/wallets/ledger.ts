import { OPENING_CHIPS, type LedgerKind, type LedgerLine } from '../../domain/wallets/wallet.js';
import type { Reader } from '../core/reader.js';
import { inserter, type Statement, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

const insertLine = inserter<Model.LedgerLine>('LedgerLine');

/** The key (playerId, number) fails a line that was worked out from an outdated balance. */
export const ledgerStatement = (line: LedgerLine): Statement => insertLine(line);

/** The first line of a new account's ledger. */
export const openingWrite = (playerId: string, at: number): Write => [
  insertLine({
    playerId,
    number: 1,
    kind: 'opening',
    amount: OPENING_CHIPS,
    balance: OPENING_CHIPS,
    gameId: null,
    at,
  }),
];

export class LedgerReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** Newest first, from the line before `before`. */
  async lines(playerId: string, count: number, before?: number): Promise<LedgerLine[]> {
    const rows = await this.#reader.ledgerLine.findMany({
      where: { playerId, number: { lt: before } },
      orderBy: { number: 'desc' },
      take: count,
    });
    return rows.map((row) => ({
      ...row,
      kind: row.kind as LedgerKind,
      amount: Number(row.amount),
      balance: Number(row.balance),
      at: row.at.getTime(),
    }));
  }

  /** The ids of the wallet games that a player sits in and that are not over, listed or not. */
  async openTablesOf(playerId: string, types: readonly string[]): Promise<string[]> {
    const seats = await this.#reader.seat.findMany({
      select: { gameId: true },
      where: { playerId, type: { in: [...types] }, game: { wallet: true, outcome: null } },
    });
    return seats.map(({ gameId }) => gameId);
  }
}
