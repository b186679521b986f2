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
}>;

const insertLine = inserter<Model.ChatLine>('ChatLine');

export const chatStatement = (gameId: string, line: ChatLine): Statement =>
  insertLine({ gameId, ...line, isRemoved: null });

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
    return rows.map(({ number, seat, playerId, text, rematchId, answer, at }) => ({
      number,
      seat,
      playerId,
      text,
      rematchId,
      answer: answer as RematchAnswer | null,
      at: at.getTime(),
    }));
  }
}
