import { LRUCache } from 'lru-cache';
import type { Hint } from '../../domain/core/engine.js';
import { turnRefusal } from '../../domain/core/turns.js';
import { holdsNoSeat, requireToken, seatsHeld, perspectiveOf } from '../core/caller.js';
import type { Context } from '../context.js';
import { observationIn } from '../core/resources.js';
import type { ReadRequest } from '../archive/history.js';
import { KeyedQueue } from '../core/keyed-queue.js';
import { problem, refusalProblem, stopping } from '../core/problem.js';

export class Hints {
  readonly #context: Context;
  // One at a time for an address, so that one caller cannot fill the engine pool's queue.
  readonly #queue = new KeyedQueue({
    perKey: 30,
    total: 100,
    tasks: 'hints waiting',
    key: 'from one address',
  });
  readonly #given = new LRUCache<string, Promise<Hint>>({ max: 500 });

  constructor(context: Context) {
    this.#context = context;
  }

  async for({ gameId, caller, viewSeat }: ReadRequest, address: string): Promise<Hint> {
    const { catalog, games, enginePool, tokens } = this.#context;
    const game = await games.get(gameId);
    const rules = catalog.rulesToShow(game);
    requireToken(game, caller);
    const seat = perspectiveOf(rules, game, seatsHeld(game, caller), viewSeat)?.seat;
    if (seat === undefined) throw holdsNoSeat();
    if (rules.engine === undefined) throw problem('not-found', `${rules.title} has no hints.`);
    if (game.rated) throw problem('forbidden', 'A rated game has no hints. Review it afterwards.');
    const refusal = turnRefusal(rules, game, seat);
    if (refusal !== null) throw refusalProblem(refusal);

    const key = `${game.id}.${game.version}.${seat}`;
    let hint = this.#given.get(key);
    if (hint === undefined) {
      hint = this.#queue.run(address, async () =>
        enginePool.hint(
          rules,
          await observationIn(this.#context, game, game.position.state, seat),
          tokens.shareKeyOf(address),
        ),
      );
      this.#given.set(key, hint);
    }
    return hint.catch((error: unknown) => {
      this.#given.delete(key);
      throw enginePool.isClosed ? stopping() : error;
    });
  }
}
