import type { LedgerKind, LedgerLine } from '../../domain/wallets/wallet.js';
import type * as Model from '../generated/client.js';
import type { Reader } from '../core/reader.js';
import { inserter, type Statement } from '../core/statement.js';

const insertLine = inserter<Model.LedgerLine>('LedgerLine');

/** The key (playerId, number) fails a line that was worked out from an outdated balance. */
export const ledgerStatement = (line: LedgerLine): Statement => insertLine(line);

/** Newest first, from the line before `before`. */
export async function readLedger(
  reader: Reader,
  playerId: string,
  count: number,
  before?: number,
): Promise<LedgerLine[]> {
  const rows = await reader.ledgerLine.findMany({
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
