// Decides when a tournament is looked at. Waking one is never wrong, since its log alone says what is to do.
import { isOver } from '../../domain/core/game.js';
import { RulesFault } from '../../domain/core/rules-fault.js';
import type { Cluster } from '../../store/cluster/cluster.js';
import type { TournamentReads } from '../../store/tournaments/tournaments.js';
import type { Games } from '../core/games.js';
import type { Heartbeat } from '../core/heartbeat.js';
import { KeyedLock } from '../core/keyed-lock.js';
import type { Monitor } from '../core/monitor.js';
import { Problem, unlessGone } from '../core/problem.js';
import type { Rest } from './advancing.js';
import { Coalescer } from './coalescer.js';
import { goneFrom } from './stages.js';
import type { Tournament } from './tournament.js';
import type { TournamentCache } from './tournament-cache.js';
import type { TournamentWatchers } from './watchers.js';

/** How often `wakeDue` is to be called. */
export const TICK_MS = 250;

const RETRY_MS = 1_000;
const FAULTY_RULES_RETRY_MS = 60_000;

// Longer than the time between two sweeps.
const HORIZON_MS = 150_000;

// Everybody can enter the largest tournament at one moment.
const QUEUE_LIMITS = {
  perKey: 600,
  total: 2_000,
  tasks: 'writes waiting',
  key: 'for one tournament',
};

const UNKNOWN: Rest = { version: 0, dueAt: 0, noShowAt: null, hasPeople: false };

const dueAtOnce = (rest: Rest): Rest => ({
  ...rest,
  dueAt: 0,
  noShowAt: rest.noShowAt === null ? null : 0,
});

type Needs = Readonly<{
  advance: (id: string, noShowAt: number) => Promise<Rest | null>;
  tournamentCache: TournamentCache;
  tournamentReads: TournamentReads;
  watchers: TournamentWatchers;
  games: Games;
  heartbeat: Heartbeat;
  cluster: Cluster;
  monitor: Monitor;
  now: () => number;
}>;

export class Director {
  readonly #needs: Needs;
  readonly #lock: KeyedLock;
  readonly #passes = new Coalescer((id) => this.#pass(id));
  /** Of the open and running tournaments that this node has looked at. */
  readonly #rests = new Map<string, Rest>();
  /** Those whose next pass is a retry, which keeps its own pace. */
  readonly #failing = new Set<string>();
  #refreshCount = 0;
  #isStopped = false;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#lock = new KeyedLock(needs.cluster, QUEUE_LIMITS);
  }

  start(): void {
    const { games } = this.#needs;
    games.onChange(({ game }) => {
      if (game.tournamentId !== null && isOver(game)) void this.wake(game.tournamentId);
    });
    games.onRefresh(() => this.#reconsider());
  }

  /** Runs `task` while nothing but the ends of its games adds to the tournament, on any node. */
  exclusively<Result>(id: string, task: () => Promise<Result>): Promise<Result> {
    return this.#lock.run(`tournament ${id}`, task);
  }

  /** Resolves once the tournament has done all that it can. A failure is retried later, and not thrown. */
  wake(id: string): Promise<void> {
    return this.#passes.run(id);
  }

  /** The tournament after all that this node knows to be due, such as the round that a last move has led to. */
  async settled(id: string): Promise<Tournament> {
    const { tournamentCache } = this.#needs;
    await this.#passes.pending(id);
    const tournament = await tournamentCache.latest(id);
    if (goneFrom(tournament).length === 0) return tournament;
    await this.wake(id);
    return tournamentCache.latest(id);
  }

  /** Wakes those whose time has come: to start, to lapse, to find no-shows, or to try again. */
  async wakeDue(): Promise<void> {
    const now = this.#needs.now();
    const due = [...this.#rests].filter(([, { dueAt }]) => dueAt <= now);
    for (const [id] of due) await this.wake(id);
  }

  /** Wakes those with lines that this node has not acted on, as after a crash here or elsewhere. */
  async sweep(): Promise<void> {
    const { tournamentReads, now } = this.#needs;
    const versions = await tournamentReads.dueBy(now() + HORIZON_MS);
    for (const [id, { noShowAt }] of this.#rests) {
      // Another node has closed it.
      if (noShowAt !== null && !versions.has(id)) await this.wake(id);
    }
    for (const [id, version] of versions)
      if (this.#rests.get(id)?.version !== version && !this.#failing.has(id)) await this.wake(id);
  }

  /** Downtime is told from the gaps between beats, and must not count against a no-show. */
  async beat(): Promise<void> {
    if ([...this.#rests.values()].some(({ noShowAt }) => noShowAt !== null))
      await this.#needs.heartbeat.beat();
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#passes.idle();
    await this.beat().catch((error: unknown) => this.#needs.monitor.emit('fault', error));
  }

  /** Somebody may have been deleted, or the deadlines have moved. */
  #reconsider(): void {
    this.#refreshCount += 1;
    this.#needs.tournamentCache.forgetPeople();
    for (const [id, rest] of this.#rests)
      if (rest.hasPeople || rest.noShowAt !== null) this.#rests.set(id, dueAtOnce(rest));
  }

  async #pass(id: string): Promise<void> {
    if (this.#isStopped) return;
    const { advance, watchers } = this.#needs;
    const refreshCount = this.#refreshCount;
    try {
      const rest = await this.exclusively(id, () =>
        unlessGone(advance(id, this.#rests.get(id)?.noShowAt ?? 0)),
      );
      this.#failing.delete(id);
      if (rest === null) this.#rests.delete(id);
      else this.#rests.set(id, refreshCount === this.#refreshCount ? rest : dueAtOnce(rest));
    } catch (error) {
      this.#retryLater(id, error);
    }
    watchers.tell(id);
  }

  #retryLater(id: string, error: unknown): void {
    const { monitor, now } = this.#needs;
    // An outage is reported once, and a full queue is no fault.
    if (!this.#failing.has(id) && !(error instanceof Problem)) monitor.emit('fault', error);
    this.#failing.add(id);
    const dueAt = now() + (error instanceof RulesFault ? FAULTY_RULES_RETRY_MS : RETRY_MS);
    this.#rests.set(id, { ...(this.#rests.get(id) ?? UNKNOWN), dueAt });
  }
}
