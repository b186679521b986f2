import type * as Model from '../generated/client.js';
import type { Reader } from '../core/reader.js';
import { inserter, statement, type Statement } from '../core/statement.js';

const insertReview = inserter<Model.Review>('Review', { key: ['gameId'] });

/** `json` is the text that `moves` is stored as. */
type StoredReview = Readonly<{ moves: readonly unknown[]; json: string }>;

/** It stores nothing unless the game's review is still `old`, so the first node to finish wins. */
export function reviewStatement(
  gameId: string,
  moves: readonly unknown[],
  old: StoredReview | null,
): Statement {
  const json = JSON.stringify(moves);
  if (old === null) return insertReview({ gameId, moves: json });
  const sql = 'UPDATE "Review" SET "moves" = ? WHERE "gameId" = ? AND "moves" = ?';
  return statement(sql, json, gameId, old.json);
}

export class ReviewReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  async find(gameId: string): Promise<StoredReview | null> {
    const row = await this.#reader.review.findUnique({ where: { gameId } });
    return row && { moves: JSON.parse(row.moves) as unknown[], json: row.moves };
  }
}
