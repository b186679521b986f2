import type { Writer } from './database.js';
import type * as Model from '../generated/client.js';
import type { Reader } from './reader.js';
import { inserter, statement, TIME, updater, type Statement, type Write } from './statement.js';

/** What a request with an idempotency key was answered. `answer` is JSON. */
export type Receipt = Readonly<{ id: string; bodyHash: string; answer: string; createdAt: number }>;

export const receiptStatement: (receipt: Receipt) => Statement = inserter<Model.Receipt>('Receipt');

type KeptAnswer = Pick<Receipt, 'id' | 'answer'>;

const setAnswer = updater<KeptAnswer>('Receipt', 'id');

export const answerWrite = (kept: KeptAnswer): Write => [setAnswer(kept)];

/** The ids of a game's receipts lie between these. Each is the game's id and then base64url. */
export const receiptIdsOf = (gameId: string): Readonly<{ gt: string; lt: string }> => ({
  gt: gameId,
  lt: `${gameId}~`,
});

// Few enough that the moves in the same commit hardly wait.
const DELETE_SOME = `DELETE FROM "Receipt" WHERE "id" IN
  (SELECT "id" FROM "Receipt" WHERE "createdAt" < ${TIME} LIMIT 200)`;

export class Receipts {
  readonly #reader: Reader;
  readonly #writer: Writer;

  constructor(reader: Reader, writer: Writer) {
    this.#reader = reader;
    this.#writer = writer;
  }

  async find(id: string): Promise<Receipt | null> {
    const row = await this.#reader.receipt.findUnique({ where: { id } });
    return row && { ...row, createdAt: row.createdAt.getTime() };
  }

  /** A game's kept refusals, or its chat's answers. Its other receipts hold only numbers. */
  ofGameWith(gameId: string, field: 'refusal' | 'text'): Promise<KeptAnswer[]> {
    return this.#reader.receipt.findMany({
      select: { id: true, answer: true },
      where: { id: receiptIdsOf(gameId), answer: { contains: `"${field}":` } },
    });
  }

  save(receipt: Receipt): Promise<void> {
    return this.#writer.write([receiptStatement(receipt)]);
  }

  /** Deletes some of those made before `time`, and tells whether there were any. */
  async deleteSomeBefore(time: number): Promise<boolean> {
    const old = await this.#reader.receipt.findFirst({
      select: { id: true },
      where: { createdAt: { lt: new Date(time) } },
    });
    if (old !== null) await this.#writer.write([statement(DELETE_SOME, time)]);
    return old !== null;
  }
}
