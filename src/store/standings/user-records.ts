// The records of a back end's own users.
import { sumTallies, type Tally } from '../../domain/standings/tally.js';
import { unindexed } from '../core/id-ranges.js';
import type { Reader } from '../core/reader.js';

/** With a rating the tally is of rated games, and without one of all outside practice. */
export type UserRecord = Readonly<{ playerId: string; rating?: number; tally: Tally }>;

type User = Readonly<{ nameKey: string; id: string }>;

const USERS_A_STEP = 200;

export class UserRecordReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** Of those who have finished a game of the type, in steps of bounded size. */
  async *steps(ownerId: string, type: string): AsyncGenerator<UserRecord[], void> {
    let after: User | undefined;
    do {
      const users = await this.#users(ownerId, after);
      yield await this.#records(
        users.map(({ id }) => id),
        type,
      );
      after = users.at(USERS_A_STEP - 1);
    } while (after !== undefined);
  }

  async #users(ownerId: string, after: User | undefined): Promise<User[]> {
    // Two ranges of the index, because any number of users can share one name.
    const ranges = after
      ? [{ nameKey: after.nameKey, id: { gt: after.id } }, { nameKey: { gt: after.nameKey } }]
      : [{}];
    const users: User[] = [];
    for (const range of ranges)
      users.push(
        ...(await this.#reader.player.findMany({
          select: { nameKey: true, id: true },
          where: { ownerId, ...range },
          orderBy: [{ nameKey: 'asc' }, { id: 'asc' }],
          take: USERS_A_STEP - users.length,
        })),
      );
    return users;
  }

  async #records(ids: string[], type: string): Promise<UserRecord[]> {
    if (ids.length === 0) return [];
    const playerId = { in: ids };
    const where = { playerId, AND: unindexed({ type, practice: false }) };
    const tallies = new Map<string, Tally[]>();
    for (const row of [
      ...(await this.#reader.tally.findMany({ where })),
      ...(await this.#reader.unrankedTally.findMany({ where })),
    ])
      tallies.set(row.playerId, [...(tallies.get(row.playerId) ?? []), row]);
    const ratings = await this.#reader.rating.findMany({
      where: { playerId, AND: unindexed({ type }) },
    });
    const ratingOf = new Map(ratings.map((row) => [row.playerId, row]));
    return [...tallies].map(([id, all]) => {
      const rated = ratingOf.get(id);
      const tally = sumTallies(rated ? [{ ...rated, played: rated.games }] : all);
      return { playerId: id, rating: rated?.rating, tally };
    });
  }
}
