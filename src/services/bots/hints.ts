import { LRUCache } from 'lru-cache';
import type { EnginePool } from '../../bots/engine-pool.js';
import type { Catalog } from '../../domain/core/catalog.js';
import type { Hint } from '../../domain/core/engine.js';
import type { Game } from '../../domain/core/game.js';
import { turnRefusal } from '../../domain/core/turns.js';
import {
  holdsNoSeat,
  perspectiveOf,
  requireToken,
  seatsHeld,
  type ReadRequest,
} from '../core/caller.js';
import type { Games } from '../core/games.js';
import { KeyedQueue } from '../core/keyed-queue.js';
import { Problem, problem, refusalProblem, stopping } from '../core/problem.js';
import type { Resources } from '../core/resources.js';
import type { GameTokens } from '../identity/tokens.js';

const hintsOff = ({ rated }: Game): Problem =>
  new Problem({
    code: 'forbidden',
    reason: 'hints-off',
    detail: rated
      ? 'A rated game has no hints. Review it afterwards.'
      : 'This game was set up without hints.',
  });

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  enginePool: EnginePool;
  resources: Resources;
  tokens: GameTokens;
}>;

export class Hints {
  readonly #needs: Needs;
  // One at a time for an address, so that one caller cannot fill the engine pool's queue.
  readonly #queue = new KeyedQueue({
    perKey: 30,
    total: 100,
    tasks: 'hints waiting',
    key: 'from one address',
  });
  readonly #given = new LRUCache<string, Promise<Hint>>({ max: 500 });

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async for({ gameId, caller, viewSeat }: ReadRequest, address: string): Promise<Hint> {
    const { catalog, games, enginePool, resources, tokens } = this.#needs;
    const game = await games.get(gameId);
    const rules = catalog.rulesToShow(game);
    requireToken(game, caller);
    const seat = perspectiveOf(rules, game, seatsHeld(game, caller), viewSeat)?.seat;
    if (seat === undefined) throw holdsNoSeat();
    if (rules.engine?.hint === undefined)
      throw problem('not-found', `${rules.title} has no hints.`);
    if (!game.hints) throw hintsOff(game);
    const refusal = turnRefusal(rules, game, seat);
    if (refusal !== null) throw refusalProblem(refusal);

    const key = `${game.id}.${game.version}.${seat}`;
    let hint = this.#given.get(key);
    if (hint === undefined) {
      hint = this.#queue.run(address, async () =>
        enginePool.hint(
          rules,
          await resources.observationIn(game, game.position.state, seat),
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
