import { nextDeadline } from '../../domain/core/clock.js';
import { unchanged } from '../../domain/core/entries.js';
import { isWaiting, type Game } from '../../domain/core/game.js';
import { RulesFault } from '../../domain/games/own/faults.js';
import { MAX_WAIT_MS } from '../../domain/core/seating.js';
import { abandon, timeOut } from '../../domain/core/turns.js';
import type { Context } from '../context.js';
import { entryContextOf } from '../core/game-writes.js';

const RETRY_MS = 1_000;
const FAULTY_RULES_RETRY_MS = 60_000;

const TAKE_OVER_AFTER_MS = 500;

// Only deadlines this near have a timer, so that memory does not grow with the games.
const HORIZON_MS = 150_000;

/** Acts when time is up. The timers only wake a game: the stored deadline decides, in its queue. */
export class Clocks {
  readonly #context: Context;
  readonly #timers = new Map<string, NodeJS.Timeout>();
  /** The games whose timers are retries, which keep their own pace. */
  readonly #failing = new Set<string>();
  #followed = 0;
  #isAnyRunning = false;
  #hasShifted = false;
  #isStopped = false;

  constructor(context: Context) {
    this.#context = context;
    context.games.onChange(({ game }) => this.#follow(game));
    context.store.uptime.onShift(() => (this.#hasShifted = true));
  }

  /** Sets timers for the stored deadlines that have come near. To be called every minute. */
  armNext(): Promise<void> {
    return this.#arm(this.#context.now() + HORIZON_MS, (gameId) => !this.#timers.has(gameId));
  }

  /** Takes the deadlines that have been left to pass, as those of a node that died are. */
  takeOver(): Promise<void> {
    // A timer here may be for an older deadline, which a move on another node has replaced.
    return this.#arm(
      this.#context.now() - TAKE_OVER_AFTER_MS,
      (gameId) => !this.#failing.has(gameId),
    );
  }

  /** Keeps the heart beating while a clock runs, and the timers in step with what it gives back. */
  async beat(): Promise<void> {
    if (!this.#isAnyRunning) return;
    await this.#context.heartbeat.beat();
    if (!this.#hasShifted) return;
    this.#hasShifted = false;
    await this.#arm(this.#context.now() + HORIZON_MS, () => true);
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#timers.forEach((timer) => clearTimeout(timer));
    await this.beat().catch((error: unknown) => this.#context.monitor.emit('fault', error));
  }

  /** Abandons some of the games that nobody has joined for a day, and tells whether there were any. */
  async expireSome(): Promise<boolean> {
    const { catalog, store, games, now, monitor } = this.#context;
    const expire = (gameId: string): Promise<boolean> =>
      games
        .change(gameId, (game) => {
          const isIdle = isWaiting(game) && game.updatedAt + MAX_WAIT_MS <= now();
          return {
            change: isIdle
              ? abandon(catalog.rulesToShow(game), game, 'expired', entryContextOf(game, now()))
              : unchanged(game),
          };
        })
        .then(
          () => true,
          (error: unknown) => {
            monitor.emit('fault', error, gameId);
            return false;
          },
        );
    const idle = await store.lobby.idleSince(now() - MAX_WAIT_MS, catalog.names);
    return (await Promise.all(idle.map(expire))).includes(true);
  }

  async #arm(before: number, isWanted: (gameId: string) => boolean): Promise<void> {
    const { store, catalog } = this.#context;
    const followedBefore = this.#followed;
    for (const { gameId, at } of await store.uptime.deadlinesBefore(before, catalog.names)) {
      if (isWanted(gameId)) this.#wakeAt(gameId, at);
    }
    this.#isAnyRunning = (await store.uptime.hasDeadlines()) || this.#followed !== followedBefore;
  }

  #follow({ id, clock, position }: Game): void {
    if (clock === null) return;
    this.#followed += 1;
    this.#isAnyRunning = true;
    this.#wakeAt(id, nextDeadline(position.timing));
  }

  #wakeAt(gameId: string, at: number | null): void {
    if (this.#isStopped) return;
    clearTimeout(this.#timers.get(gameId));
    this.#failing.delete(gameId);
    const delayMs = at === null ? Infinity : Math.max(at - this.#context.now(), 1);
    if (delayMs > HORIZON_MS) {
      this.#timers.delete(gameId);
      return;
    }
    this.#timers.set(
      gameId,
      setTimeout(() => void this.#wake(gameId), delayMs),
    );
  }

  async #wake(gameId: string): Promise<void> {
    const { catalog, games, now, monitor } = this.#context;
    try {
      await games.change(gameId, (game) => {
        const rules = catalog.rulesToPlay(game);
        if (rules === undefined) {
          this.#wakeAt(gameId, null);
          return { change: unchanged(game) };
        }
        const change = timeOut(rules, game, entryContextOf(game, now()));
        if (change.entries.length === 0) this.#follow(game);
        return { change };
      });
    } catch (error) {
      monitor.emit('fault', error, gameId);
      this.#wakeAt(
        gameId,
        now() + (error instanceof RulesFault ? FAULTY_RULES_RETRY_MS : RETRY_MS),
      );
      this.#failing.add(gameId);
    }
  }
}
