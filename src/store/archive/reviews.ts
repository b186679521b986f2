import type * as Model from '../generated/client.js';
import type { Reader } from '../core/reader.js';
import { inserter, type Statement } from '../core/statement.js';

const insertReview = inserter<Model.Review>('Review', { key: ['gameId'] });

export const reviewStatement = (gameId: string, moves: readonly unknown[]): Statement =>
  insertReview({ gameId, moves: JSON.stringify(moves) });

export class ReviewReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  async find(gameId: string): Promise<unknown[] | null> {
    const row = await this.#reader.review.findUnique({ where: { gameId } });
    return row && (JSON.parse(row.moves) as unknown[]);
  }
}
