// Where nodes take turns at a game, each move begins with a read of it. So that read is one prepared
// statement, and not Prisma's two queries, which the database would plan anew each time.
import type pg from 'pg';
import { storeClosed } from '../core/errors.js';
import type { GameRow } from '../core/game-rows.js';
import type { Address } from './address.js';
import { connectByKeys } from './by-keys.js';
import { drop } from './connect.js';
import { unavailable } from './failures.js';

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
  readonly #address: Address;
  #client: Promise<pg.Client> | null = null;
  #isClosed = false;

  constructor(address: Address) {
    this.#address = address;
  }

  async read(ids: readonly string[]): Promise<GameRow[]> {
    if (this.#isClosed) throw storeClosed();
    const connecting: Promise<pg.Client> = (this.#client ??= connectByKeys(this.#address, () =>
      this.#forget(connecting),
    ));
    try {
      return (await (await connecting).query<Found>(QUERY, [ids])).rows.map(rowOf);
    } catch (error) {
      // The next connection may reach another server, as after a failover.
      this.#forget(connecting);
      connecting.then(drop, () => {});
      throw unavailable(error);
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await (await this.#client?.catch(() => null))?.end();
  }

  #forget(client: Promise<pg.Client>): void {
    if (this.#client === client) this.#client = null;
  }
}
