// What only their own rows say of the accounts and users in a tournament.
import type { Participant } from '../../domain/core/game.js';
import { isGone, playerOf } from '../core/player-rows.js';
import type { Reader } from '../core/reader.js';

/** `isGone` is true of a deleted account and of an erased user. */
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
      for (const row of rows) {
        const externalId = isGone(row) ? undefined : (row.externalId ?? undefined);
        const participant = { ...playerOf(row), ownerId: row.ownerId, externalId };
        people.set(row.id, { participant, isGone: isGone(row) });
      }
    }
    return people;
  }
}
