// Finds the games that are not over yet.
import { isWaiting, VISIBILITIES } from '../../domain/core/game.js';
import type { GameChange } from '../../domain/core/game-change.js';
import type { Reader } from '../core/reader.js';
import { deleter, inserter, type Statement, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

const AT_ONCE = 100;

/** Marks a waiting game as matchmaking's. The mark goes when the game stops waiting. */
export const offerStatement: (offer: Model.Offer) => Statement = inserter<Model.Offer>('Offer');

const withdrawOffer = deleter<Pick<Model.Offer, 'gameId'>>('Offer');

export const endedOfferWrite = ({ before, game }: GameChange): Write =>
  before !== null && isWaiting(before) && !isWaiting(game)
    ? [withdrawOffer({ gameId: game.id })]
    : [];

export class LobbyReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** The oldest games that matchmaking opened on these terms, and that the player is not in. */
  async offers(terms: string, playerId: string): Promise<string[]> {
    const rows = await this.#reader.offer.findMany({
      select: { gameId: true },
      // "Not unequal" keeps the planner from walking all the player's seats.
      where: { terms, game: { seats: { none: { NOT: { playerId: { not: playerId } } } } } },
      orderBy: { gameId: 'asc' },
      take: AT_ONCE,
    });
    return rows.map(({ gameId }) => gameId);
  }

  /** Some of the waiting games of these types in which nothing has happened since `time`. */
  async idleSince(time: number, types: readonly string[]): Promise<string[]> {
    const rows = await this.#reader.game.findMany({
      select: { id: true },
      where: {
        visibility: { in: [...VISIBILITIES] },
        status: 'waiting',
        updatedAt: { lte: new Date(time) },
        NOT: { type: { notIn: [...types] } },
      },
      take: AT_ONCE,
    });
    return rows.map(({ id }) => id);
  }

  /** Listed or not. */
  async unfinishedOf(playerId: string): Promise<string[]> {
    const rows = await this.#reader.seat.findMany({
      select: { gameId: true },
      where: { playerId, game: { outcome: null } },
    });
    return rows.map(({ gameId }) => gameId);
  }
}
