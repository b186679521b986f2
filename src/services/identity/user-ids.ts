// An external id stands for one player until that one is erased, and then for the next generation.
import type { UserReads } from '../../store/identity/users.js';
import type { GameTokens } from './tokens.js';

type Needs = Readonly<{ tokens: GameTokens; userReads: UserReads }>;

/** From a back end's own id for a user to the player that it stands for. */
export class UserIds {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** The player that the user is now, or will be once they are seated. */
  async current(ownerId: string, externalId: string): Promise<string> {
    const generation = await this.#generationOf(ownerId, externalId);
    return this.#needs.tokens.externalPlayerId(ownerId, externalId, generation);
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
