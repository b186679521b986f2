import {
  pauseLeftMs,
  progressAfter,
  progressPast,
  wants,
  type Attempt,
  type Progress,
  type Webhook,
} from '../../domain/webhooks/webhook.js';
import type { Claim, Cluster } from '../../store/cluster/cluster.js';
import { progressWrite, type WebhookReads } from '../../store/webhooks/webhooks.js';
import type { Monitor } from '../core/monitor.js';
import type { AccountEvent, EventLog } from '../events/event-log.js';
import { ATTEMPTS_KEPT, type Attempts } from './attempts.js';
import { WakeableJob } from './wakeable-job.js';

// A round's deliveries share one commit, so this is also how much a crash can repeat.
const ROUND_MS = 500;
const EVENTS_AT_ONCE = 50;

type Round = {
  readonly hook: Webhook;
  readonly claim: Claim;
  readonly endsAt: number;
  readonly attempts: Attempt[];
  progress: Progress;
};

export type SenderNeeds = Readonly<{
  attempts: Attempts;
  eventLog: EventLog;
  webhookReads: WebhookReads;
  cluster: Cluster;
  monitor: Monitor;
  now: () => number;
}>;

type Listener = Readonly<{
  /** Called before any event is read, so that no news can fall in between. */
  onFound: (accountId: string) => void;
  /** The hook is deleted or off. */
  onEnded: () => void;
}>;

/**
 * Delivers one hook's events in order. Every node has a sender for it, and the one with the claim
 * sends. The others keep asking until they have seen for themselves that nothing is left.
 */
export class Sender {
  readonly #hookId: string;
  readonly #needs: SenderNeeds;
  readonly #listener: Listener;
  readonly #job: WakeableJob;
  #retryAt: number | null = null;
  #isClaimedElsewhere = false;
  #isOutOfDate = false;

  constructor(hookId: string, needs: SenderNeeds, listener: Listener) {
    this.#hookId = hookId;
    this.#needs = needs;
    this.#listener = listener;
    this.#job = new WakeableJob(() => this.#step(), needs.monitor);
  }

  /** The account may have new events. */
  hearNews(): void {
    const isPaused = pauseLeftMs(this.#retryAt, this.#needs.now()) > 0;
    if (!isPaused && !this.#isClaimedElsewhere) this.#job.wake();
  }

  /** The hook itself may have changed, so nothing more is sent until it has been read again. */
  reread(): void {
    this.#isOutOfDate = true;
    this.#job.wake();
  }

  stop(): Promise<void> {
    this.#isOutOfDate = true;
    return this.#job.stop();
  }

  async #step(): Promise<number | null> {
    const { cluster, webhookReads } = this.#needs;
    this.#isOutOfDate = false;
    const claim = await cluster.claim(`webhook ${this.#hookId}`);
    this.#isClaimedElsewhere = claim === null;
    if (claim === null) return cluster.takeOverEveryMs;
    try {
      const hook = await webhookReads.find(this.#hookId);
      if (hook?.offReason === null) return await this.#runRound(hook, claim);
      this.#listener.onEnded();
      return null;
    } finally {
      claim.release();
    }
  }

  /** Gives the time until the next round, or null if all is delivered. */
  async #runRound(hook: Webhook, claim: Claim): Promise<number | null> {
    const { attempts, now } = this.#needs;
    this.#listener.onFound(hook.accountId);
    this.#retryAt = hook.retryAt;
    const pauseMs = pauseLeftMs(hook.retryAt, now());
    if (pauseMs > 0) return pauseMs;

    const endsAt = performance.now() + ROUND_MS;
    const round: Round = { hook, claim, endsAt, attempts: [], progress: hook };
    const isCaughtUp = await this.#catchUp(round);
    // Without the claim, this could set back the cursor of the node that has taken over.
    if (round.progress !== hook && claim.isHeld())
      await attempts.record(hook.id, round.attempts, progressWrite(hook.id, round.progress));
    return isCaughtUp ? null : 0;
  }

  async #catchUp(round: Round): Promise<boolean> {
    const { eventLog, webhookReads } = this.#needs;
    const { hook, endsAt } = round;
    for (;;) {
      const events = await eventLog.after(hook.accountId, round.progress.cursor, EVENTS_AT_ONCE);
      // A ban, a reset or a deletion ends hooks without news. Asking after the events are read
      // keeps back every event that came later.
      if (events.length > 0 && !(await webhookReads.find(hook.id))) return false;
      for (const event of events) if (!(await this.#deliver(round, event))) return false;
      if (events.length === EVENTS_AT_ONCE) continue;
      // Waiting out the round lets the events that are about to come share its commit.
      if (round.progress === hook || !(await this.#job.nextWake(endsAt - performance.now())))
        return true;
      if (this.#isOutOfDate || performance.now() >= endsAt) return false;
    }
  }

  /** Tells whether the round goes on. */
  async #deliver(round: Round, event: AccountEvent): Promise<boolean> {
    const { attempts, now } = this.#needs;
    const { hook, claim, endsAt, progress } = round;
    if (this.#isOutOfDate || !claim.isHeld()) return false;
    if (wants(hook, event.type)) {
      const message = { key: event.id, payload: event, attempt: progress.failures + 1 };
      const attempt = await attempts.make(hook, message);
      if (attempt === null) return false;
      round.attempts.push(attempt);
      round.progress = progressAfter(progress, attempt, now());
    } else {
      round.progress = progressPast(event.id);
    }
    const isFull = performance.now() >= endsAt || round.attempts.length >= ATTEMPTS_KEPT;
    return round.progress.failures === 0 && !isFull;
  }
}
