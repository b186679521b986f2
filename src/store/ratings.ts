import type { Player } from '../domain/player.js';
import { ratingOf, type Skill } from '../domain/rating.js';
import type * as Model from './generated/client.js';
import type { Reader } from './reader.js';
import { inserter, type Statement } from './statement.js';

export type Rating = Skill &
  Readonly<{ playerId: string; type: string; rating: number; games: number }>;

const setRating = inserter<Model.Rating>(
  'Rating',
  'ON CONFLICT ("playerId", "type") DO UPDATE SET "mu" = excluded."mu", "sigma" = excluded."sigma", ' +
    '"rating" = excluded."rating", "games" = "Rating"."games" + 1',
);

/** A player's skill after one more rated game. */
export const ratingStatement = ({ id, kind }: Player, type: string, skill: Skill): Statement =>
  setRating({
    playerId: id,
    type,
    kind,
    mu: skill.mu,
    sigma: skill.sigma,
    rating: ratingOf(skill),
    games: 1,
  });

export const readRatings = (reader: Reader, playerIds: readonly string[]): Promise<Rating[]> =>
  reader.rating.findMany({
    where: { playerId: { in: [...playerIds] } },
    orderBy: [{ playerId: 'asc' }, { type: 'asc' }],
  });
