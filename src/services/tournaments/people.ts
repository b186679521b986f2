import type { Participant } from '../../domain/core/game.js';
import { deletedName, nameKey } from '../../domain/core/player.js';
import type { StoredPlayer } from '../../domain/tournaments/log/lines.js';
import type { PeopleReads, Person } from '../../store/tournaments/people.js';

/** What a tournament's log does not keep of some players: their present names, and who is gone. */
export class People {
  readonly #known = new Map<string, Person>();

  get size(): number {
    return this.#known.size;
  }

  async learn(reads: PeopleReads, players: readonly StoredPlayer[]): Promise<void> {
    const ids = players
      .filter(({ id, kind }) => kind !== 'bot' && !this.#known.has(id))
      .map(({ id }) => id);
    for (const [id, person] of await reads.byIds([...new Set(ids)])) this.#known.set(id, person);
  }

  participantOf(player: StoredPlayer): Participant {
    const { id, name } = player;
    const known = this.#known.get(id)?.participant;
    if (known === undefined) return { ...player, name: name ?? deletedName(id) };
    // A guest's name stays as it was written for the tournament, unless an admin has changed it.
    return name !== undefined && nameKey(name) === nameKey(known.name)
      ? { ...player, name }
      : known;
  }

  isGone({ id }: StoredPlayer): boolean {
    return this.#known.get(id)?.isGone ?? false;
  }
}
