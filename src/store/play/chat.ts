import type { Seat } from '../../domain/core/rules.js';
import type { Range } from '../core/game-reads.js';
import type * as Model from '../generated/client.js';
import type { Reader } from '../core/reader.js';
import { inserter, type Statement } from '../core/statement.js';

export type RematchAnswer = 'accepted' | 'declined';

export type ChatLine = Readonly<{
  number: number;
  seat: Seat;
  playerId: string | null;
  text: string;
  rematchId: string | null;
  answer: RematchAnswer | null;
  at: number;
  isRemoved: boolean;
}>;

const insertLine = inserter<Model.ChatLine>('ChatLine');

export const chatStatement = (gameId: string, line: ChatLine): Statement =>
  insertLine({ gameId, ...line, isRemoved: null });

export const chatLineOf = (row: Model.ChatLine): ChatLine => ({
  number: row.number,
  seat: row.seat,
  playerId: row.playerId,
  text: row.text,
  rematchId: row.rematchId,
  answer: row.answer as RematchAnswer | null,
  at: row.at.getTime(),
  isRemoved: row.isRemoved === true,
});

export class ChatReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  async lines(gameId: string, { first, last }: Range): Promise<ChatLine[]> {
    const rows = await this.#reader.chatLine.findMany({
      where: { gameId, number: { gte: first, lte: last } },
      orderBy: { number: 'asc' },
    });
    return rows.map(chatLineOf);
  }

  async removedNumbers(gameId: string): Promise<number[]> {
    const rows = await this.#reader.chatLine.findMany({
      select: { number: true },
      where: { gameId, isRemoved: true },
      orderBy: { number: 'asc' },
    });
    return rows.map(({ number }) => number);
  }
}
