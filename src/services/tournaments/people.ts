import type { Participant } from '../../domain/core/game.js';
import { deletedName } from '../../domain/core/player.js';
import type { StoredPlayer } from '../../domain/tournaments/log/lines.js';
import type { PeopleReads, Person } from '../../store/tournaments/people.js';

/** The present names of some accounts and users, which a tournament's log does not keep. */
export class People {
  readonly #known = new Map<string, Person>();

  get size(): number {
    return this.#known.size;
  }

  async learn(reads: PeopleReads, players: readonly StoredPlayer[]): Promise<void> {
    const ids = players
      .filter(({ id, name }) => name === undefined && !this.#known.has(id))
      .map(({ id }) => id);
    for (const [id, person] of await reads.byIds([...new Set(ids)])) this.#known.set(id, person);
  }

  participantOf(player: StoredPlayer): Participant {
    const name = player.name ?? deletedName(player.id);
    return this.#known.get(player.id)?.participant ?? { ...player, name };
  }

  isGone({ id }: StoredPlayer): boolean {
    return this.#known.get(id)?.isGone ?? false;
  }
}
