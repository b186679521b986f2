// Where nodes take turns at a game, each move begins with a read of it. So that read is one prepared
// statement, and not Prisma's two queries, which the database would plan anew each time.
import { storeClosed } from '../core/errors.js';
import type { GameRow } from '../core/game-rows.js';
import type { Address } from './address.js';
import { unavailable } from './failures.js';
import { KeptConnection } from './kept-connection.js';

type Found = Readonly<{
  game: Omit<GameRow, 'seats' | 'createdAt' | 'updatedAt'> &
    Readonly<{ createdAt: string; updatedAt: string }>;
  seats: GameRow['seats'];
}>;

const QUERY = {
  name: 'parlour games',
  text: `SELECT to_json(game) AS game,
      to_json(ARRAY(SELECT taken FROM "Seat" AS taken WHERE taken."gameId" = game."id")) AS seats
    FROM "Game" AS game WHERE game."id" = ANY($1)`,
};

const inUtc = (time: string): Date => new Date(`${time}Z`);

const rowOf = ({ game, seats }: Found): GameRow =>
  Object.assign(game, {
    seats,
    createdAt: inUtc(game.createdAt),
    updatedAt: inUtc(game.updatedAt),
  });

/** Has a connection of its own, so that neither lists nor a node's locks wait for it, nor it for them. */
export class GameRowReader {
  readonly #connection: KeptConnection;
  #isClosed = false;

  constructor(address: Address) {
    this.#connection = new KeptConnection(address);
  }

  async read(ids: readonly string[]): Promise<GameRow[]> {
    if (this.#isClosed) throw storeClosed();
    try {
      const { rows } = await this.#connection.use((client) => client.query<Found>(QUERY, [ids]));
      return rows.map(rowOf);
    } catch (error) {
      throw unavailable(error);
    }
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#connection.end();
  }
}
