import type { Catalog } from '../../domain/core/catalog.js';
import { nextDeadline } from '../../domain/core/clock.js';
import { unchanged } from '../../domain/core/entries.js';
import type { Game } from '../../domain/core/game.js';
import { RulesFault } from '../../domain/core/rules-fault.js';
import { timeOut } from '../../domain/core/turns.js';
import type { Uptime } from '../../store/core/uptime.js';
import type { DeadlineReads } from '../../store/play/deadlines.js';
import type { Games } from '../core/games.js';
import type { Heartbeat } from '../core/heartbeat.js';
import type { Monitor } from '../core/monitor.js';
import { isNotFound } from '../core/problem.js';
import { entryContextOf } from '../core/write-context.js';

const RETRY_MS = 1_000;
const FAULTY_RULES_RETRY_MS = 60_000;

const TAKE_OVER_AFTER_MS = 500;

// Only deadlines this near have a timer, so that memory does not grow with the games.
const HORIZON_MS = 150_000;

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  heartbeat: Heartbeat;
  uptime: Uptime;
  deadlineReads: DeadlineReads;
  monitor: Monitor;
  now: () => number;
}>;

/** Acts when time is up. The timers only wake a game: the stored deadline decides, in its queue. */
export class Clocks {
  readonly #needs: Needs;
  readonly #timers = new Map<string, NodeJS.Timeout>();
  /** The games whose timers are retries, which keep their own pace. */
  readonly #failing = new Set<string>();
  #followed = 0;
  #isAnyRunning = false;
  #hasShifted = false;
  #isStopped = false;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Follows the games from now on, and sets the first timers. */
  start(): Promise<void> {
    const { games, uptime } = this.#needs;
    games.onChange(({ game }) => this.#follow(game));
    uptime.onShift(() => (this.#hasShifted = true));
    return this.armNext();
  }

  /** Sets timers for the stored deadlines that have come near. To be called every minute. */
  armNext(): Promise<void> {
    return this.#arm(this.#needs.now() + HORIZON_MS, (gameId) => !this.#timers.has(gameId));
  }

  /** Takes the deadlines that have been left to pass, as those of a node that died are. */
  takeOver(): Promise<void> {
    // A timer here may be for an older deadline, which a move on another node has replaced.
    return this.#arm(
      this.#needs.now() - TAKE_OVER_AFTER_MS,
      (gameId) => !this.#failing.has(gameId),
    );
  }

  /** Keeps the heart beating while a clock runs, and the timers in step with what it gives back. */
  async beat(): Promise<void> {
    if (!this.#isAnyRunning) return;
    await this.#needs.heartbeat.beat();
    if (!this.#hasShifted) return;
    this.#hasShifted = false;
    await this.#arm(this.#needs.now() + HORIZON_MS, () => true);
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#timers.forEach((timer) => clearTimeout(timer));
    await this.beat().catch((error: unknown) => this.#needs.monitor.emit('fault', error));
  }

  async #arm(before: number, isWanted: (gameId: string) => boolean): Promise<void> {
    const { deadlineReads, catalog } = this.#needs;
    const followedBefore = this.#followed;
    for (const { gameId, at } of await deadlineReads.before(before, catalog.names)) {
      if (isWanted(gameId)) this.#wakeAt(gameId, at);
    }
    this.#isAnyRunning = (await deadlineReads.hasAny()) || this.#followed !== followedBefore;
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
    const delayMs = at === null ? Infinity : Math.max(at - this.#needs.now(), 1);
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
    const { catalog, games, now, monitor } = this.#needs;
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
      if (isNotFound(error)) return this.#wakeAt(gameId, null);
      monitor.emit('fault', error, gameId);
      this.#wakeAt(
        gameId,
        now() + (error instanceof RulesFault ? FAULTY_RULES_RETRY_MS : RETRY_MS),
      );
      this.#failing.add(gameId);
    }
  }
}
