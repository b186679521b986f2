import { setMaxListeners } from 'node:events';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { freshSeed, type EnginePool } from '../../bots/engine-pool.js';
import { FairQueue } from '../../bots/fair-queue.js';
import { isResigning, paceMs } from '../../domain/core/bot-manners.js';
import {
  botToAct,
  eloOf,
  hasBots,
  isEndless,
  isLeftToBots,
  levelOf,
  playAtRandom,
} from '../../domain/core/bots.js';
import type { Catalog } from '../../domain/core/catalog.js';
import { unchanged } from '../../domain/core/entries.js';
import type { Change, Game } from '../../domain/core/game.js';
import { quickRandom } from '../../domain/core/random.js';
import { isRefusal, type Seat, type Tagged } from '../../domain/core/rules.js';
import { levelPlayedBy } from '../../domain/core/rules-engine.js';
import { play, resign } from '../../domain/core/turns.js';
import type { BotTurnReads } from '../../store/bots/bot-turns.js';
import type { Games } from '../core/games.js';
import { KeyedQueue } from '../core/keyed-queue.js';
import type { Monitor } from '../core/monitor.js';
import { isNotFound, unlessGone } from '../core/problem.js';
import type { Resources } from '../core/resources.js';
import { entryContextOf } from '../core/write-context.js';
import type { BotGames } from './bot-games.js';

/** `shareKey` is whose share the bot plays on. An exhibition is a game that only bots play on. */
type Turn = Readonly<{ game: Game; seat: Seat; shareKey: string; isExhibition: boolean }>;

/** Null where any move will have to do. */
type Decision = Tagged | 'resign' | null;

// A person's request waits behind no more bots' moves than these, in the loop or in a commit.
const MOVES_AT_ONCE = 4;

// No request paces an exhibition, so an address gets as many moves as its rate limit gives requests.
const EXHIBITION_MOVE_MS = 10;

// Not left to p-retry, which gives up at a TypeError, as faulty rules throw.
const FIRST_RETRY_MS = 1_000;
const LAST_RETRY_MS = 60_000;

// In an owner's game, a bot that would lose by any real move may repeat one that is no turn.
// Chance then ends its turn.
const MAX_THOUGHTS_IN_A_ROW = 100;

// Longer than a bot thinks. Taking a turn too early wastes thought, but only one move is stored.
const TAKE_OVER_AFTER_MS = 4_000;

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  botGames: BotGames;
  enginePool: EnginePool;
  resources: Resources;
  botTurnReads: BotTurnReads;
  monitor: Monitor;
  hasRateLimits: boolean;
  /** The least time that a turn takes, so that people can follow the play. */
  botDelayMs: number;
  now: () => number;
}>;

/** Makes the bots' moves, one at a time in each game, through the game's queue like anybody's. */
export class BotTurns {
  readonly #needs: Needs;
  /** The latest of each game that is being attended to, or null where it is being given up. */
  readonly #attended = new Map<string, Game | null>();
  /** Takes a game's turn out of the engine pool's queue. */
  readonly #thinking = new Map<string, AbortController>();
  readonly #moves = new FairQueue(MOVES_AT_ONCE);
  readonly #exhibitions = new KeyedQueue();
  readonly #loops = new Set<Promise<void>>();
  readonly #stopping = new AbortController();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  start(): void {
    // Every bot that pauses listens for the stop.
    setMaxListeners(0, this.#stopping.signal);
    this.#needs.games.onChange(({ game }) => this.#notice(game));
  }

  /** Takes up the turns that the store has open, such as those from before a restart. */
  async resume(idleSince?: number): Promise<void> {
    const { botTurnReads, catalog, games, monitor } = this.#needs;
    for (const gameId of await botTurnReads.open(catalog.names, idleSince)) {
      if (this.#attended.has(gameId) || this.#stopping.signal.aborted) continue;
      await unlessGone(games.get(gameId).then((game) => this.#notice(game))).catch(
        (error: unknown) => monitor.emit('fault', error, gameId),
      );
    }
  }

  /** The node that stored the last move plays the bot's turn. This takes over turns left unplayed. */
  takeOver(): Promise<void> {
    return this.resume(this.#needs.now() - this.#needs.botDelayMs - TAKE_OVER_AFTER_MS);
  }

  /** Resolves once the engine pool has been closed too. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#loops);
  }

  #notice(game: Game): void {
    if (!hasBots(game) || this.#stopping.signal.aborted) return;
    if (this.#needs.catalog.rulesToPlay(game) === undefined) return;
    const known = this.#attended.get(game.id);
    if (!known || known.version <= game.version) this.#attended.set(game.id, game);
    if (known && known.version < game.version) this.#thinking.get(game.id)?.abort();
    if (known !== undefined) return;
    const loop = this.#attend(game.id).finally(() => this.#loops.delete(loop));
    this.#loops.add(loop);
  }

  async #attend(gameId: string): Promise<void> {
    let pauseMs = this.#needs.botDelayMs;
    let retryMs = FIRST_RETRY_MS;
    let streak = { seat: -1, version: -1, length: 0 };
    for (;;) {
      try {
        const game = this.#attended.get(gameId) ?? undefined;
        const seat = game && botToAct(this.#needs.catalog.rulesOf(game.type), game);
        if (game === undefined || seat === undefined || this.#stopping.signal.aborted) break;
        const goesOn = seat === streak.seat && game.version === streak.version + 1;
        streak = { seat, version: game.version, length: goesOn ? streak.length + 1 : 1 };
        const { mayNeverEnd } = this.#needs.catalog.rulesOf(game.type);
        const thinks = !mayNeverEnd || streak.length <= MAX_THOUGHTS_IN_A_ROW;
        // A bot that lost a race has already waited, so it retries at once.
        pauseMs = (await this.#takeTurn(game, seat, pauseMs, thinks)) ? this.#needs.botDelayMs : 0;
        retryMs = FIRST_RETRY_MS;
      } catch (error) {
        if (isNotFound(error)) break;
        this.#needs.monitor.emit('fault', error, gameId);
        await this.#pause(retryMs);
        retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
      }
    }
    this.#attended.delete(gameId);
  }

  /** Tells whether the bot has moved. */
  async #takeTurn(game: Game, seat: Seat, pauseMs: number, thinks: boolean): Promise<boolean> {
    const { catalog, hasRateLimits } = this.#needs;
    const shareKey = await this.#needs.botGames.shareKeyOf(game.id);
    const isExhibition = isLeftToBots(catalog.rulesOf(game.type), game);
    const [move] = await Promise.all([
      thinks ? this.#think({ game, seat, shareKey, isExhibition }) : null,
      this.#pause(pauseMs),
    ]);
    if (isExhibition && hasRateLimits)
      await this.#exhibitions.run(shareKey, () =>
        this.#pause(this.#isCurrent(game) ? EXHIBITION_MOVE_MS : 0),
      );
    const resource = await this.#needs.resources.forRules(game);
    return this.#moves.run(
      shareKey,
      () => nextTurn().then(() => this.#move(game, seat, move, resource)),
      { lane: isExhibition ? 'exhibitions' : 'opponents' },
    );
  }

  #isCurrent({ id, version }: Game): boolean {
    return this.#attended.get(id)?.version === version;
  }

  async #pause(ms: number): Promise<void> {
    const { signal } = this.#stopping;
    if (ms > 0) await sleep(ms, undefined, { signal }).catch(() => {});
  }

  async #think({ game, seat, shareKey, isExhibition }: Turn): Promise<Decision> {
    const { enginePool, monitor } = this.#needs;
    const rules = this.#needs.catalog.rulesOf(game.type);
    const player = game.players[seat];
    const level = player && levelOf(player);
    if (!level || levelPlayedBy(rules.engine, level) === undefined) return null;
    if (isEndless(rules, game)) return null;
    const seen = await this.#needs.resources.observationIn(game, game.position.state, seat);
    // Whoever sets a position up wants to play it out.
    const mayResign = rules.botManners?.resigns === true && !game.practice;
    const observation = mayResign ? { ...seen, mayResign } : seen;
    if (!this.#isCurrent(game)) return null;
    const thinking = new AbortController();
    const { signal } = thinking;
    this.#thinking.set(game.id, thinking);
    try {
      const bot = { level, elo: eloOf(player), paceMs: paceMs(rules.botManners, game.clock) };
      const turn = { rules, observation, ...bot, shareKey, isExhibition, signal };
      const answer = await enginePool.choose(turn);
      return mayResign && isResigning(answer) ? 'resign' : rules.schemas.move.parse(answer);
    } catch (error) {
      if (!enginePool.isClosed && error !== signal.reason) monitor.emit('fault', error, game.id);
      return null;
    } finally {
      this.#thinking.delete(game.id);
    }
  }

  /** Tells whether the game was still as the bot saw it. */
  async #move(seen: Game, seat: Seat, move: Decision, resource: unknown): Promise<boolean> {
    // The turn stays open in the store, for the next start.
    if (this.#stopping.signal.aborted) return false;
    const { change } = await this.#needs.games.change(seen.id, (game) => ({
      change:
        game.version === seen.version ? this.#played(game, seat, move, resource) : unchanged(game),
    }));
    const hasMoved = change.entries.length > 0;
    const isOthers = !hasMoved && this.#isCurrent(seen);
    // If another node moved first, the game is left to it, or both would think about every later move.
    if (isOthers) this.#attended.set(seen.id, null);
    else this.#notice(change.game);
    return hasMoved;
  }

  #played(game: Game, seat: Seat, move: Decision, resource: unknown): Change {
    const rules = this.#needs.catalog.rulesOf(game.type);
    const entryContext = { ...entryContextOf(game, this.#needs.now()), resource };
    if (move !== null) {
      const change =
        move === 'resign'
          ? resign(rules, game, [seat], entryContext)
          : play(rules, game, { seat, move }, entryContext);
      if (!isRefusal(change)) return change;
      const fault = new Error(`A bot's move was refused as ${change.reason}.`);
      this.#needs.monitor.emit('fault', fault, game.id);
    }
    return playAtRandom(rules, game, seat, quickRandom(freshSeed()), entryContext);
  }
}
