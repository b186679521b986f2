import { occupantsOf, type Game } from '../../domain/core/game.js';
import { fixedSkillOf, NEWCOMER, skillsAfter } from '../../domain/standings/rating.js';
import { countedSeats, tallyOf } from '../../domain/standings/tally.js';
import type { Write } from '../../store/core/statement.js';
import { ratingWrite, type RatingReads } from '../../store/standings/ratings.js';
import type { CommitEffect } from '../core/commits.js';

const endsRatedGame = ({ rated, position }: Game): boolean =>
  rated && position.status === 'finished';

async function newRatings(ratingReads: RatingReads, game: Game): Promise<Write> {
  const { outcome } = game.position;
  if (outcome === null) return [];
  const players = occupantsOf(game);
  const playerIds = players.map(({ id }) => id);
  const known = await ratingReads.of(playerIds);
  const before = players.map(
    (player) =>
      fixedSkillOf(player) ??
      known.find(({ playerId, type }) => playerId === player.id && type === game.type) ??
      NEWCOMER,
  );
  const after = await skillsAfter(before, outcome.places);
  const counted = countedSeats(playerIds, outcome);
  // A back end's games must not reach a public board, and the bots' records are on one.
  const isPrivate = players.some(({ ownerId }) => ownerId !== null);
  return players.flatMap((player, seat) => {
    const skill = fixedSkillOf(player) ?? after[seat] ?? NEWCOMER;
    return counted.includes(seat) && !(isPrivate && player.kind === 'bot')
      ? ratingWrite(player, game.type, skill, tallyOf(outcome, seat))
      : [];
  });
}

/** Moves the ratings in the commit that ends a rated game. */
export const ratingEffect = (ratingReads: RatingReads): CommitEffect => ({
  // Without the lock, two games of one player that end together would both start from one rating.
  locks: ({ game }) => (endsRatedGame(game) ? [`ratings ${game.type}`] : []),
  write: ({ game }) => newRatings(ratingReads, game),
});
