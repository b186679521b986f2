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

export const SESSION_PREFIX = 'session.';

/** How long a server can miss that another process ended a session. */
export const SESSION_CACHE_MS = 1_000;

const LIFETIME_MS = 30 * 24 * 60 * 60 * 1000;

const idOf = (token: string): string => hash('sha256', token);

type Needs = Readonly<{
  accountReads: AccountReads;
  writer: Writer;
  cluster: Cluster;
  now: () => number;
}>;

export class Sessions {
  readonly #needs: Needs;
  readonly #cache = new LRUCache<string, Promise<Session | null>>({
    max: 5_000,
    ttl: SESSION_CACHE_MS,
  });

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** A new token, and the session to store for it. */
  draw(player: Player): Readonly<{ token: string; session: Session }> {
    const token = SESSION_PREFIX + randomBytes(32).toString('base64url');
    return {
      token,
      session: { id: idOf(token), player, expiresAt: this.#needs.now() + LIFETIME_MS },
    };
  }

  /** Null unless the session is live. */
  find(token: string): Promise<Session | null> {
    return this.#live(idOf(token));
  }

  async isLive({ id }: Session): Promise<boolean> {
    return (await this.#live(id)) !== null;
  }

  /** Commits a write that ends sessions. No request after it finds one of them. */
  async endBy(write: Write): Promise<void> {
    await this.#needs.writer.write(write);
    this.#cache.clear();
  }

  end({ id }: Session): Promise<void> {
    return this.endBy(endSessionWrite(id));
  }

  async deleteExpired(): Promise<void> {
    const { accountReads, writer, now } = this.#needs;
    if (await accountReads.hasExpiredSessions(now()))
      await writer.write(endExpiredSessionsWrite(now()));
  }

  async #live(id: string): Promise<Session | null> {
    const session = await this.#read(id);
    return session !== null && this.#needs.now() < session.expiresAt ? session : null;
  }

  #read(id: string): Promise<Session | null> {
    const { accountReads, cluster } = this.#needs;
    // A sign-out on another node holds at once.
    if (!cluster.isCacheTrusted) return accountReads.session(id);
    // The read itself is cached, so one that began before a sign-out cannot be stored after it.
    let read = this.#cache.get(id);
    if (read === undefined) this.#cache.set(id, (read = accountReads.session(id)));
    return read;
  }
}
