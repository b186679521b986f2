// A request may name one of a back end's users where others name a seat.
import type { Game } from '../../domain/core/game.js';
import type { Seat } from '../../domain/core/vocabulary.js';
import { invalidField } from './problem.js';

export type NamedUser = Readonly<{
  ownerId: string;
  externalId: string;
  /** The id of the first player that `externalId` stood for. Older games have only that. */
  firstPlayerId: string;
}>;

export function seatOfUser(game: Game, { ownerId, externalId, firstPlayerId }: NamedUser): Seat {
  const seat = game.players.findIndex(
    (player) =>
      player?.ownerId === ownerId &&
      !player.isErased &&
      (player.externalId === externalId || player.id === firstPlayerId),
  );
  if (seat >= 0) return seat;
  throw invalidField('externalId', 'None of your users in this game has this external id.');
}
