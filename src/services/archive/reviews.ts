import type { EnginePool } from '../../bots/engine-pool.js';
import type { Catalog } from '../../domain/core/catalog.js';
import type { Judgement } from '../../domain/core/engine.js';
import { isOver, type Game } from '../../domain/core/game.js';
import type { Seat } from '../../domain/core/rules.js';
import { reviewStatement, type ReviewReads } from '../../store/archive/reviews.js';
import type { Writer } from '../../store/core/database.js';
import type { GameReads } from '../../store/core/game-reads.js';
import type { Games } from '../core/games.js';
import { KeyedQueue } from '../core/keyed-queue.js';
import { Cursors, numberKey, type Page, type PageRequest } from '../core/paging.js';
import { Problem, problem, stopping } from '../core/problem.js';
import type { Resources } from '../core/resources.js';
import type { GameTokens } from '../identity/tokens.js';

/** `number` is the move's entry. */
type ReviewedMove = Judgement & Readonly<{ number: number; seat: Seat }>;

const CURSORS = new Cursors('review', numberKey);

const ENTRIES_AT_ONCE = 100;

// In multiples of a bot's time for one move.
const TIME = { game: 20, leastPerMove: 0.03, mostPerMove: 0.3 };

// Below the minute after which proxies tend to give up.
const MAX_WAIT_MS = 50_000;

const stillWorking = (): Problem =>
  problem('unavailable', 'This review is still being worked out. Ask again shortly.');

function inTime<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(stillWorking()), MAX_WAIT_MS);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  enginePool: EnginePool;
  resources: Resources;
  tokens: GameTokens;
  gameReads: GameReads;
  reviewReads: ReviewReads;
  writer: Writer;
}>;

/** A game's review is worked out when it is first asked for, and then stored. */
export class Reviews {
  readonly #needs: Needs;
  readonly #queue = new KeyedQueue({
    perKey: 10,
    total: 50,
    tasks: 'reviews being worked out',
    key: 'from one address',
  });
  readonly #underWay = new Map<string, Promise<readonly ReviewedMove[]>>();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async of(gameId: string, page: PageRequest, address: string): Promise<Page<ReviewedMove>> {
    const after = CURSORS.read(page) ?? 0;
    const game = await this.#needs.games.get(gameId);
    const { title, engine } = this.#needs.catalog.rulesToShow(game);
    if (!engine?.hasReview) throw problem('not-found', `${title} has no review.`);
    if (!isOver(game)) throw problem('game-not-over', 'A game can be reviewed once it is over.');

    let review = this.#underWay.get(game.id);
    if (review === undefined) {
      review = this.#obtain(game, address).finally(() => this.#underWay.delete(game.id));
      this.#underWay.set(game.id, review);
    }
    const moves = (await inTime(review)).filter(({ number }) => number > after);
    return CURSORS.page(moves, page, ({ number }) => number);
  }

  async #obtain(game: Game, address: string): Promise<readonly ReviewedMove[]> {
    const { enginePool, reviewReads, writer } = this.#needs;
    const stored = await reviewReads.find(game.id);
    if (stored !== null) return stored as ReviewedMove[];
    try {
      const moves = await this.#queue.run(address, () => this.#workOut(game, address));
      await writer.write([reviewStatement(game.id, moves)]);
      // Another node may have stored its own first, and judging is not the same twice.
      return (await reviewReads.find(game.id)) as ReviewedMove[];
    } catch (error) {
      throw enginePool.isClosed && !(error instanceof Problem) ? stopping() : error;
    }
  }

  /** A task for each move, so that bots and hints get their turns in between. */
  async #workOut(game: Game, address: string): Promise<ReviewedMove[]> {
    const { catalog, enginePool, resources, tokens, gameReads } = this.#needs;
    const { version } = game;
    const rules = catalog.rulesOf(game.type);
    // A review is stored for good, so it must not be made without the game's resource.
    if (await resources.isLost(game))
      throw problem(
        'not-found',
        `This game's ${rules.resource?.noun} is no longer on the server, so it cannot be reviewed.`,
      );
    const shareKey = tokens.shareKeyOf(address);
    const share = Math.min(Math.max(TIME.game / version, TIME.leastPerMove), TIME.mostPerMove);
    const moves: ReviewedMove[] = [];
    let before: unknown;
    for (let first = 0; first <= version; first += ENTRIES_AT_ONCE) {
      const entries = await gameReads.entries(game, { first, last: first + ENTRIES_AT_ONCE - 1 });
      for (const { number, kind, seat, move, position } of entries) {
        if (kind === 'move' && seat !== null && move !== null) {
          const observation = await resources.observationIn(game, before, seat);
          const judgement = await enginePool.judge(
            rules,
            observation,
            move,
            share * enginePool.thinkMs,
            shareKey,
          );
          if (judgement !== null) moves.push({ number, seat, ...judgement });
        }
        before = position.state;
      }
    }
    return moves;
  }
}
