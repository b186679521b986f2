import type { Player } from '../../domain/core/player.js';
import { ratingOf, type Skill } from '../../domain/standings/rating.js';
import type { Tally } from '../../domain/standings/tally.js';
import type * as Model from '../generated/client.js';
import type { Reader } from '../core/reader.js';
import { inserter, statement, type Write } from '../core/statement.js';

type Rating = Skill & Readonly<{ playerId: string; type: string; rating: number; games: number }>;

const setRating = inserter<Model.Rating>('Rating', {
  key: ['playerId', 'type'],
  add: ['games', 'won', 'drawn', 'lost'],
  replace: ['mu', 'sigma', 'rating'],
});

const DROP_IF_DELETED = `DELETE FROM "Rating" WHERE "playerId" = ? AND "kind" = 'account'
  AND NOT EXISTS (SELECT 1 FROM "Account" WHERE "Account"."playerId" = "Rating"."playerId")`;

const DROP_IF_ERASED = `DELETE FROM "Rating" WHERE "playerId" = ? AND EXISTS
  (SELECT 1 FROM "Player" WHERE "Player"."id" = "Rating"."playerId" AND "erasedAt" IS NOT NULL)`;

/** A player's skill after one more rated game. One who was deleted or erased meanwhile keeps none. */
export const ratingWrite = (
  { id, kind }: Player,
  type: string,
  skill: Skill,
  { played, won, drawn, lost }: Tally,
): Write => [
  setRating({
    playerId: id,
    type,
    kind,
    mu: skill.mu,
    sigma: skill.sigma,
    rating: ratingOf(skill),
    games: played,
    won,
    drawn,
    lost,
  }),
  statement(kind === 'guest' ? DROP_IF_ERASED : DROP_IF_DELETED, id),
];

export class RatingReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  of(playerIds: readonly string[]): Promise<Rating[]> {
    return this.#reader.rating.findMany({
      where: { playerId: { in: [...playerIds] } },
      orderBy: [{ playerId: 'asc' }, { type: 'asc' }],
    });
  }
}
