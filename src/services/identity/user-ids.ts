// An external id stands for one player until that one is erased, and then for the next generation.
import { LRUCache } from 'lru-cache';
import type { Cluster } from '../../store/cluster/cluster.js';
import type { Writer } from '../../store/core/database.js';
import type { Write } from '../../store/core/statement.js';
import type { UserReads } from '../../store/identity/users.js';
import type { GameTokens } from './tokens.js';

const ERASED_TOPIC = 'erased-users';

type Needs = Readonly<{
  tokens: GameTokens;
  userReads: UserReads;
  writer: Writer;
  cluster: Cluster;
}>;

/** From a back end's own id for a user to the player that it stands for. */
export class UserIds {
  readonly #needs: Needs;
  // An id that has gone stale seats nobody, because a commit with an erased user fails.
  readonly #cache = new LRUCache<string, Promise<string>>({ max: 10_000, ttl: 60_000 });

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Hears of the users that other nodes erase. */
  start(): void {
    this.#needs.cluster.events
      .on('news', (topic) => {
        if (topic === ERASED_TOPIC) this.#cache.clear();
      })
      .on('rejoined', () => this.#cache.clear());
  }

  /** The player that the user is now, or will be once they are seated. */
  current(ownerId: string, externalId: string): Promise<string> {
    const key = `${ownerId} ${externalId}`;
    const known = this.#cache.get(key);
    if (known !== undefined) return known;
    const id = this.#generationOf(ownerId, externalId).then((generation) =>
      this.#needs.tokens.externalPlayerId(ownerId, externalId, generation),
    );
    this.#cache.set(key, id);
    id.catch(() => this.#cache.delete(key));
    return id;
  }

  /** Stores a write that erases users, after which their ids stand for new players on every node. */
  async eraseBy(write: Write): Promise<void> {
    const { writer, cluster } = this.#needs;
    await writer
      .write([...write, ...cluster.tell(ERASED_TOPIC)])
      .finally(() => this.#cache.clear());
  }

  /** The player that was erased last, if one was, and then the current one. */
  async latest(ownerId: string, externalId: string): Promise<string[]> {
    const current = await this.#generationOf(ownerId, externalId);
    return (current === 0 ? [current] : [current - 1, current]).map((generation) =>
      this.#needs.tokens.externalPlayerId(ownerId, externalId, generation),
    );
  }

  /** One read for a user who was never erased, and a binary search for one who often was. */
  async #generationOf(ownerId: string, externalId: string): Promise<number> {
    const { tokens, userReads } = this.#needs;
    const isErased = (generation: number): Promise<boolean> =>
      userReads.isErased(tokens.externalPlayerId(ownerId, externalId, generation));
    let [low, high] = [0, 0];
    while (await isErased(high)) [low, high] = [high + 1, 2 * high + 1];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (await isErased(middle)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
