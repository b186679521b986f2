import { fixedSkillOf } from '../../domain/core/bots.js';
import { occupantsOf, type Change } from '../../domain/core/game.js';
import { NEWCOMER, skillsAfter } from '../../domain/standings/rating.js';
import { countedSeats, tallyOf } from '../../domain/standings/tally.js';
import { ratingWrite } from '../../store/standings/ratings.js';
import type { Write } from '../../store/core/statement.js';
import type { Store } from '../../store/store.js';
import { KeyedLock } from '../core/keyed-lock.js';

export class Ratings {
  readonly #store: Store;
  // The games' own queues bound this one.
  readonly #queue: KeyedLock;

  constructor(store: Store) {
    this.#store = store;
    this.#queue = new KeyedLock('ratings', store.peers);
  }

  /** Commits `write`, together with the new ratings if `change` ends a rated game. */
  commit({ game, entries }: Change, write: Write): Promise<void> {
    const { status, outcome } = game.position;
    if (!game.rated || status !== 'finished' || outcome === null || entries.length === 0) {
      return this.#store.commit(write);
    }
    // One at a time, or two games of one player that end together would both start from one rating.
    return this.#queue.run(game.type, async () => {
      const players = occupantsOf(game);
      const playerIds = players.map(({ id }) => id);
      const known = await this.#store.ratings(playerIds);
      const before = players.map(
        ({ id }) =>
          fixedSkillOf(id) ??
          known.find(({ playerId, type }) => playerId === id && type === game.type) ??
          NEWCOMER,
      );
      const after = await skillsAfter(before, outcome.places);
      const counted = countedSeats(playerIds, outcome);
      const updates = players.flatMap((player, seat) => {
        const skill = fixedSkillOf(player.id) ?? after[seat] ?? NEWCOMER;
        return counted.includes(seat)
          ? ratingWrite(player, game.type, skill, tallyOf(outcome, seat))
          : [];
      });
      await this.#store.commit([...write, ...updates]);
    });
  }
}
