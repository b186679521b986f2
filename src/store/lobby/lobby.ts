// Finds the games that are not over yet.
import { isWaiting, VISIBILITIES } from '../../domain/core/game.js';
import type { GameChange } from '../../domain/core/game-change.js';
import type { Player } from '../../domain/core/player.js';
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

// "Not unequal" keeps the planner from walking all the player's seats.
const seatOf = (playerId: string): Model.Prisma.SeatWhereInput => ({
  NOT: { playerId: { not: playerId } },
});

const seatOfBlockWith = (playerId: string): Model.Prisma.SeatWhereInput => ({
  player: {
    OR: [
      { blocks: { some: { blockedId: playerId } } },
      { blockedBy: { some: { blockerId: playerId } } },
    ],
  },
});

export type OpenOffer = Pick<Model.Offer, 'gameId' | 'ticket'>;

export class LobbyReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** The oldest games that matchmaking opened on these terms, without the player or anybody that a block keeps from them. */
  offers(terms: string, { id, kind }: Player): Promise<OpenOffer[]> {
    const unwanted = kind === 'account' ? { OR: [seatOf(id), seatOfBlockWith(id)] } : seatOf(id);
    return this.#reader.offer.findMany({
      select: { gameId: true, ticket: true },
      where: { terms, game: { seats: { none: unwanted } } },
      orderBy: { gameId: 'asc' },
      take: AT_ONCE,
    });
  }

  /** The games that wait on these terms under this ticket, or under any if this player opened them. */
  async offersOf(terms: string, ticket: string, playerId: string | null): Promise<string[]> {
    const opened =
      playerId === null ? [] : [{ game: { seats: { some: { seat: 0, ...seatOf(playerId) } } } }];
    const rows = await this.#reader.offer.findMany({
      select: { gameId: true },
      where: { terms, ticket: { not: null }, OR: [{ ticket }, ...opened] },
      take: AT_ONCE,
    });
    return rows.map(({ gameId }) => gameId);
  }

  /** Their games' ids, some at a time. */
  async *offersWithTickets(): AsyncGenerator<string[]> {
    for (let after: string | undefined = ''; after !== undefined;) {
      const rows: { gameId: string }[] = await this.#reader.offer.findMany({
        select: { gameId: true },
        where: { gameId: { gt: after }, ticket: { not: null } },
        orderBy: { gameId: 'asc' },
        take: AT_ONCE,
      });
      yield rows.map(({ gameId }) => gameId);
      after = rows[AT_ONCE - 1]?.gameId;
    }
  }

  /** Some of the waiting games of these types in which nothing has happened since `time`. A tournament ends its own. */
  async idleSince(time: number, types: readonly string[]): Promise<string[]> {
    const rows = await this.#reader.game.findMany({
      select: { id: true },
      where: {
        visibility: { in: [...VISIBILITIES] },
        status: 'waiting',
        tournamentId: null,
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
