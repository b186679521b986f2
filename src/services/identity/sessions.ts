import { hash, randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Player, Session } from '../../domain/core/player.js';
import type { Cluster } from '../../store/cluster/cluster.js';
import type { Writer } from '../../store/core/database.js';
import type { Write } from '../../store/core/statement.js';
import {
  endExpiredSessionsWrite,
  endSessionWrite,
  type AccountReads,
} from '../../store/identity/accounts.js';
import { keyUsedWrite, type ApiKeyReads } from '../../store/identity/api-keys.js';
import { problem, type Problem } from '../core/problem.js';

export const SESSION_PREFIX = 'session.';
export const KEY_PREFIX = 'key.';

/** How long a server can miss that another process ended a session. */
export const SESSION_CACHE_MS = 1_000;

const LIFETIME_MS = 30 * 24 * 60 * 60 * 1000;

// A key's last use is stored no more often, or every read would be a write.
const KEY_USE_EVERY_MS = 60_000;

const ENDED_TOPIC = 'ended:';

export const sessionIdOf = (token: string): string => hash('sha256', token);

/** Something open, such as a stream, that must not outlast its session. */
type Dependant = Readonly<{ session: Session; onEnd: () => void }>;

export const endedMeanwhile = (): Problem =>
  problem('unauthenticated', 'This session was ended meanwhile. Sign in again.');

type Needs = Readonly<{
  accountReads: AccountReads;
  apiKeyReads: ApiKeyReads;
  writer: Writer;
  cluster: Cluster;
  now: () => number;
}>;

/** Who a session's token or an API key stands for, and when that ends. */
export class Sessions {
  readonly #needs: Needs;
  readonly #cache = new LRUCache<string, Promise<Session | null>>({
    max: 5_000,
    ttl: SESSION_CACHE_MS,
  });
  readonly #recentlyUsedKeys = new LRUCache<string, true>({ max: 5_000, ttl: KEY_USE_EVERY_MS });
  /** By account. */
  readonly #dependants = new Map<string, Set<Dependant>>();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Hears of the sessions that other nodes end. */
  start(): void {
    this.#needs.cluster.events
      .on('news', (topic) => {
        if (topic.startsWith(ENDED_TOPIC))
          void this.#endDependants(topic.slice(ENDED_TOPIC.length));
      })
      .on('rejoined', () => {
        for (const accountId of this.#dependants.keys()) void this.#endDependants(accountId);
      });
  }

  /** A new token, and the session to store for it. */
  draw(player: Player): Readonly<{ token: string; session: Session }> {
    const token = SESSION_PREFIX + randomBytes(32).toString('base64url');
    return {
      token,
      session: { id: sessionIdOf(token), player, expiresAt: this.#needs.now() + LIFETIME_MS },
    };
  }

  /** Null unless the session or key is live. */
  async find(token: string): Promise<Session | null> {
    const isKey = token.startsWith(KEY_PREFIX);
    const session = await this.#live(sessionIdOf(token), isKey);
    if (session !== null && isKey && !this.#recentlyUsedKeys.has(session.id))
      await this.#noteUse(session);
    return session;
  }

  /** Makes the next `find` of this token ask the store. */
  forget(token: string): void {
    this.#cache.delete(sessionIdOf(token));
  }

  /** The session as it is now, or null once it has ended. */
  refreshed({ id, scopes }: Session): Promise<Session | null> {
    return this.#live(id, scopes !== undefined);
  }

  async isLive(session: Session): Promise<boolean> {
    return (await this.refreshed(session)) !== null;
  }

  /** Calls `onEnd` when any node ends the session. Gives the function that stops waiting for that. */
  whenEnded(session: Session, onEnd: () => void): () => void {
    const accountId = session.player.id;
    const dependants = this.#dependants.get(accountId) ?? new Set();
    const dependant = { session, onEnd };
    this.#dependants.set(accountId, dependants.add(dependant));
    return () => {
      dependants.delete(dependant);
      if (dependants.size === 0) this.#dependants.delete(accountId);
    };
  }

  /** Commits a write that ends some of an account's sessions or keys. No request after it finds one. */
  async endBy(accountId: string, write: Write): Promise<void> {
    const { writer, cluster } = this.#needs;
    await writer.write([...write, ...cluster.tell(ENDED_TOPIC + accountId)]);
    this.#cache.clear();
    await this.#endDependants(accountId);
  }

  end({ id, player }: Session): Promise<void> {
    return this.endBy(player.id, endSessionWrite(id));
  }

  async deleteExpired(): Promise<void> {
    const { accountReads, writer, now } = this.#needs;
    if (await accountReads.hasExpiredSessions(now()))
      await writer.write(endExpiredSessionsWrite(now()));
  }

  async #endDependants(accountId: string): Promise<void> {
    const areLive = new Map<string, boolean>();
    for (const { session, onEnd } of this.#dependants.get(accountId) ?? []) {
      // In an outage they stay open: a stream asks again before it sends anything.
      const isLive = areLive.get(session.id) ?? (await this.isLive(session).catch(() => true));
      areLive.set(session.id, isLive);
      if (!isLive) onEnd();
    }
  }

  async #noteUse({ id }: Session): Promise<void> {
    const { writer, now } = this.#needs;
    this.#recentlyUsedKeys.set(id, true);
    // Reads go on while the store cannot write.
    await writer.write(keyUsedWrite(id, now())).catch(() => {});
  }

  async #live(id: string, isKey: boolean): Promise<Session | null> {
    const session = await this.#cachedRead(id, isKey);
    return session !== null && this.#needs.now() < session.expiresAt ? session : null;
  }

  #cachedRead(id: string, isKey: boolean): Promise<Session | null> {
    const { accountReads, apiKeyReads, cluster } = this.#needs;
    const reads = isKey ? apiKeyReads : accountReads;
    // A sign-out on another node holds at once.
    if (!cluster.isCacheTrusted) return reads.session(id);
    // The read itself is cached, so one that began before a sign-out cannot be stored after it.
    let read = this.#cache.get(id);
    if (read === undefined) this.#cache.set(id, (read = reads.session(id)));
    return read;
  }
}
