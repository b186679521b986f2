import type { EnginePool } from '../../bots/engine-pool.js';
import { accuracyOf } from '../../domain/archive/accuracy.js';
import { judgeBackwards } from '../../domain/archive/judging.js';
import { loserOf, turningPointOf, type TurningPoint } from '../../domain/archive/turning-point.js';
import type { Catalog } from '../../domain/core/catalog.js';
import type { Judgement } from '../../domain/core/engine.js';
import { isOver, namesOf, type Entry, type Game } from '../../domain/core/game.js';
import type { Seat, Tagged } from '../../domain/core/rules.js';
import type { ReviewSettings } from '../../domain/core/rules-engine.js';
import { withoutTakenBack } from '../../domain/core/taken-back.js';
import { reviewStatement, type ReviewReads } from '../../store/archive/reviews.js';
import type { Writer } from '../../store/core/database.js';
import { MissingRowError } from '../../store/core/errors.js';
import type { GameReads } from '../../store/core/game-reads.js';
import { requireSeat, seatsHeld, type ReadRequest } from '../core/caller.js';
import type { Games } from '../core/games.js';
import { KeyedQueue } from '../core/keyed-queue.js';
import type { Monitor } from '../core/monitor.js';
import { Cursors, numberKey, type Page, type PageRequest } from '../core/paging.js';
import { noSuchGame, Problem, problem, stopping } from '../core/problem.js';
import type { Resources } from '../core/resources.js';
import type { GameTokens } from '../identity/tokens.js';

/** `number` is the move's entry. */
type ReviewedMove = Judgement &
  Readonly<{
    number: number;
    seat: Seat;
    /** These three come from the game's review settings, and the first reviews were stored without. */
    version?: number;
    label?: string;
    retryOptions?: unknown;
  }>;

type PlayedMove = Readonly<{ number: number; seat: Seat; move: Tagged; before: unknown }>;

type ShownMove = Omit<ReviewedMove, 'proof' | 'version' | 'publicVerdict'>;

type Review = Page<ShownMove> &
  Readonly<{ turningPoint: TurningPoint | null; accuracy: readonly (number | null)[] | null }>;

const CURSORS = new Cursors('review', numberKey);

const ENTRIES_AT_ONCE = 100;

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

function shownTo(held: readonly Seat[], reviewed: ReviewedMove): ShownMove {
  const { proof: _proof, version: _version, publicVerdict, ...move } = reviewed;
  if (publicVerdict === undefined || held.includes(move.seat)) return move;
  const { number, seat, price } = move;
  const played = { move: move.played.move, evaluation: 0, verdict: publicVerdict };
  return { number, seat, played, best: played, mark: null, comment: null, price };
}

function turningPointIn(
  game: Game,
  moves: readonly ReviewedMove[],
  { lostAt }: ReviewSettings,
): TurningPoint | null {
  const { outcome } = game.position;
  const seat = loserOf(outcome);
  if (lostAt === undefined || outcome === null || seat === null || game.players.length > 2)
    return null;
  const name = namesOf(game)[seat] as string;
  return turningPointOf(moves, { seat, name, reason: outcome.reason, lostAt });
}

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  enginePool: EnginePool;
  monitor: Monitor;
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

  async of(
    { gameId, caller, viewSeat }: ReadRequest,
    page: PageRequest,
    address: string,
  ): Promise<Review> {
    const after = CURSORS.read(page) ?? 0;
    const game = await this.#needs.games.get(gameId);
    const { title, engine } = this.#needs.catalog.rulesToShow(game);
    if (engine?.review === undefined) throw problem('not-found', `${title} has no review.`);
    if (!isOver(game)) throw problem('game-not-over', 'A game can be reviewed once it is over.');
    const held = seatsHeld(game, caller);
    const shown =
      viewSeat === undefined || held.length === 0 ? held : [requireSeat(game, held, viewSeat)];

    let review = this.#underWay.get(game.id);
    if (review === undefined) {
      review = this.#obtain(game, engine.review, address).finally(() =>
        this.#underWay.delete(game.id),
      );
      this.#underWay.set(game.id, review);
    }
    const moves = await inTime(review);
    return {
      // Not stored, since it has a name in it, which can change or be erased.
      turningPoint: turningPointIn(game, moves, engine.review),
      accuracy:
        engine.review.lostAt === undefined
          ? null
          : game.players.map((_, seat) => accuracyOf(moves, seat)),
      ...CURSORS.page(
        moves.filter(({ number }) => number > after).map((move) => shownTo(shown, move)),
        page,
        ({ number }) => number,
      ),
    };
  }

  async #obtain(
    game: Game,
    settings: ReviewSettings,
    address: string,
  ): Promise<readonly ReviewedMove[]> {
    const { enginePool, reviewReads, writer } = this.#needs;
    const stored = await reviewReads.find(game.id);
    const old = stored?.moves as readonly ReviewedMove[] | undefined;
    const isSound = old?.every(({ version = 1 }) => version >= (settings.version ?? 1));
    const sound = isSound ? old : undefined;
    if (sound?.every(({ label }) => settings.labelOf === undefined || label !== undefined))
      return sound;
    try {
      const moves = await this.#queue.run(address, () => this.#workOut(game, address, sound));
      await writer.write([reviewStatement(game.id, moves, stored)]);
      // Another node may have stored its own first, and judging is not the same twice.
      return ((await reviewReads.find(game.id))?.moves ?? moves) as readonly ReviewedMove[];
    } catch (error) {
      if (error instanceof MissingRowError) throw noSuchGame(game.id);
      throw enginePool.isClosed && !(error instanceof Problem) ? stopping() : error;
    }
  }

  /** With `sound`, those judgements are kept, and only get what the settings add. */
  async #workOut(
    game: Game,
    address: string,
    sound?: readonly ReviewedMove[],
  ): Promise<ReviewedMove[]> {
    const settings = this.#needs.catalog.rulesOf(game.type).engine?.review;
    const moves = await this.#movesOf(game);
    const judgements = sound
      ? new Map(sound.map((judged) => [judged.number, judged]))
      : await this.#judge(game, moves, address);
    return moves.flatMap(({ number, seat, move, before }) => {
      const judgement = judgements.get(number);
      if (judgement === undefined) return [];
      const additions = {
        version: settings?.version,
        label: settings?.labelOf?.(before, move),
        retryOptions: settings?.optionsAt?.(before),
      };
      return [{ number, seat, ...judgement, ...additions }];
    });
  }

  /** Without those that were taken back. */
  async #movesOf(game: Game): Promise<PlayedMove[]> {
    const entries: Entry[] = [];
    const { reviewedEntries = Infinity } = this.#needs.catalog.rulesOf(game.type);
    const start = Math.max(0, game.version - reviewedEntries);
    for (let first = start; first <= game.version; first += ENTRIES_AT_ONCE) {
      const range = { first, last: first + ENTRIES_AT_ONCE - 1 };
      entries.push(...(await this.#needs.gameReads.entries(game, range)));
    }
    return withoutTakenBack(entries).flatMap(({ number, kind, seat, move }) =>
      number > start && kind === 'move' && seat !== null && move !== null
        ? [{ number, seat, move, before: entries[number - 1 - start]?.position.state }]
        : [],
    );
  }

  async #judge(
    game: Game,
    moves: readonly PlayedMove[],
    address: string,
  ): Promise<Map<number, Judgement>> {
    const { catalog, enginePool, monitor, resources, tokens } = this.#needs;
    const rules = catalog.rulesOf(game.type);
    // A review is stored for good, so it must not be made without the game's resource.
    if (await resources.isLost(game))
      throw problem(
        'not-found',
        `This game's ${rules.resource?.noun} is no longer on the server, so it cannot be reviewed.`,
      );
    const shareKey = tokens.shareKeyOf(address);
    const loser = loserOf(game.position.outcome);
    // The game's own engine then judges the rest, so that one that hangs is waited for only once.
    let hasUciFailed = false;
    function uciFailed(error: unknown): null {
      hasUciFailed = true;
      if (!enginePool.isClosed) monitor.emit('fault', error, game.id);
      return null;
    }
    return judgeBackwards(moves, loser, async ({ seat, move, before }, time, next) => {
      const observation = await resources.observationIn(game, before, seat);
      const task = { observation, played: move, next, ms: time * enginePool.thinkMs };
      const attempt = hasUciFailed
        ? null
        : await enginePool.judgeByUci(rules, task, shareKey)?.catch(uciFailed);
      return attempt ?? enginePool.judge(rules, task, shareKey);
    });
  }
}
