// What only their own rows say of the people in a tournament.
import type { Participant } from '../../domain/core/game.js';
import { isGone, playerOf } from '../core/player-rows.js';
import type { Reader } from '../core/reader.js';

/** `isGone` is true of a deleted account, an erased user, and whomever a ban covers. */
export type Person = Readonly<{ participant: Participant; isGone: boolean }>;

// Below the number of values that one query can bind.
const IDS_AT_ONCE = 500;

export class PeopleReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  async byIds(ids: readonly string[]): Promise<Map<string, Person>> {
    const people = new Map<string, Person>();
    for (let first = 0; first < ids.length; first += IDS_AT_ONCE) {
      const rows = await this.#reader.player.findMany({
        where: { id: { in: ids.slice(first, first + IDS_AT_ONCE) } },
        include: { account: { select: { playerId: true } } },
      });
      const bannedOwners = await this.#bannedAmong(rows.flatMap(({ ownerId }) => ownerId ?? []));
      for (const row of rows) {
        const externalId = isGone(row) ? undefined : (row.externalId ?? undefined);
        const participant = { ...playerOf(row), ownerId: row.ownerId, externalId };
        const isBanned = row.bannedAt !== null || bannedOwners.has(row.ownerId);
        people.set(row.id, { participant, isGone: isGone(row) || isBanned });
      }
    }
    return people;
  }

  async #bannedAmong(ids: string[]): Promise<Set<string | null>> {
    if (ids.length === 0) return new Set();
    const rows = await this.#reader.ban.findMany({ where: { playerId: { in: ids } } });
    return new Set(rows.map(({ playerId }) => playerId));
  }
}
