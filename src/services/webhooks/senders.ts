import type { Cluster } from '../../store/cluster/cluster.js';
import type { Write } from '../../store/core/statement.js';
import type { Outbound } from './outbound.js';
import { Sender, type SenderNeeds } from './sender.js';
import { WakeableJob } from './wakeable-job.js';

const TOPIC = 'hook:';

/** Tells the other nodes that a hook was created, changed or deleted. */
export const hookNews = (cluster: Cluster, hookId: string): Write => cluster.tell(TOPIC + hookId);

type Needs = SenderNeeds & Readonly<{ outbound: Outbound }>;

/** A sender for each hook that is on. They are known in memory, so other accounts cost no query. */
export class Senders {
  readonly #needs: Needs;
  readonly #byHook = new Map<string, Sender>();
  readonly #byAccount = new Map<string, Set<Sender>>();
  readonly #loading: WakeableJob;
  #isStopped = false;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#loading = new WakeableJob(() => this.#loadAll(), needs.monitor);
  }

  start(): void {
    const { eventLog, cluster } = this.#needs;
    eventLog.onNews((accountId) => {
      if (accountId === null) this.#loading.wake();
      else this.#byAccount.get(accountId)?.forEach((sender) => sender.hearNews());
    });
    cluster.events.on('news', (topic) => {
      if (topic.startsWith(TOPIC)) this.reread(topic.slice(TOPIC.length));
    });
    this.#loading.wake();
  }

  /** For a hook that was created, changed or deleted. */
  reread(hookId: string): void {
    if (!this.#isStopped) (this.#byHook.get(hookId) ?? this.#add(hookId)).reread();
  }

  /** Drops the senders of hooks that went with their accounts, which no news names. */
  async sweep(): Promise<void> {
    if (this.#byHook.size === 0) return;
    const kept = new Set(await this.#needs.webhookReads.idsOfThoseOn());
    for (const [id, sender] of this.#byHook) if (!kept.has(id)) sender.reread();
  }

  /** Stores what has been delivered. A request under way is cut off, and made again later. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    const stopped = [this.#loading, ...this.#byHook.values()].map((running) => running.stop());
    this.#needs.outbound.close();
    await Promise.all(stopped);
  }

  async #loadAll(): Promise<null> {
    const ids = await this.#needs.webhookReads.idsOfThoseOn();
    for (const id of new Set([...ids, ...this.#byHook.keys()])) this.reread(id);
    return null;
  }

  #add(hookId: string): Sender {
    let ownerId = '';
    const sender: Sender = new Sender(hookId, this.#needs, {
      onFound: (accountId) => {
        ownerId = accountId;
        this.#byAccount.set(
          ownerId,
          (this.#byAccount.get(ownerId) ?? new Set<Sender>()).add(sender),
        );
      },
      onEnded: () => {
        void sender.stop();
        this.#byHook.delete(hookId);
        const siblings = this.#byAccount.get(ownerId);
        siblings?.delete(sender);
        if (siblings?.size === 0) this.#byAccount.delete(ownerId);
      },
    });
    this.#byHook.set(hookId, sender);
    return sender;
  }
}
