import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { storeClosed, StoreOpenError } from '../core/errors.js';
import type { Claim, ClusterEvents } from '../cluster/cluster.js';
import { quoted } from '../core/statement.js';
import type { Address } from './address.js';
import { connect, drop, QUERY_TIMEOUT_MS } from './connect.js';
import { unavailable } from './failures.js';
import { callLock, IN_USE, lockId } from './locks.js';
import { channelOf, newsStatement, payloadsOf, readPayload } from './news.js';

type OnJoin = (isAlone: boolean) => Promise<void>;

const JOINING = 'joining';

const BEAT_EVERY_MS = 500;
const LOCK_WAIT_MS = 10_000;
const LOCK_POLL_MS = 10;

const SETTINGS = [
  // A node that is frozen, or cut off, stops beating, and must not keep its locks.
  'SET idle_session_timeout = 8000',
  // It writes only what rate limits have counted, and locks must not wait for the disk behind that.
  'SET synchronous_commit = off',
];

/** The connection that makes a node one of several: it hears the news, and holds the locks. */
export class Session {
  readonly events: ClusterEvents = new EventEmitter();
  readonly #address: Address;
  readonly #isOwnTag: (tag: string) => boolean;
  readonly #tag = randomUUID();
  #onJoin: OnJoin = () => Promise.resolve();
  #client: Promise<pg.Client> | null = null;
  #beat: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(address: Address, isOwnTag: (tag: string) => boolean) {
    this.#address = address;
    this.#isOwnTag = (tag) => tag === this.#tag || isOwnTag(tag);
  }

  async join(onJoin: OnJoin): Promise<void> {
    this.#onJoin = onJoin;
    await this.client();
    // Finds a connection that has died in silence, and makes a new one when it can.
    this.#beat = setInterval(() => void this.query('SELECT').catch(() => {}), BEAT_EVERY_MS);
  }

  /** Joins again first, if the connection was lost. */
  client(): Promise<pg.Client> {
    if (this.#isClosed) return Promise.reject(storeClosed());
    return (this.#client ??= this.#connect().catch((error: unknown) => {
      this.#client = null;
      throw unavailable(error);
    }));
  }

  async query<Row extends pg.QueryResultRow>(text: string, values?: unknown[]): Promise<Row[]> {
    const client = await this.client();
    const result = await client.query<Row>(text, values).catch((error: unknown) => {
      throw unavailable(error);
    });
    return result.rows;
  }

  async announce(topic: string): Promise<void> {
    const [payload] = payloadsOf(this.#tag, [newsStatement(topic)]);
    await this.query('SELECT pg_notify($1, $2)', [channelOf(this.#address.schema), payload]);
  }

  async exclusively<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const id = lockId(this.#address.schema, key);
    const client = await this.client();
    await this.#lock(client, id).catch((error: unknown) => {
      throw unavailable(error);
    });
    try {
      return await task();
    } finally {
      // Not awaited: this node's next try goes down the same connection, behind it.
      callLock(client, 'pg_advisory_unlock', id).catch(() => drop(client));
    }
  }

  async claim(key: string): Promise<Claim | null> {
    const id = lockId(this.#address.schema, key);
    const connecting = this.client();
    const client = await connecting;
    const isTaken = await callLock(client, 'pg_try_advisory_lock', id).catch((error: unknown) => {
      throw unavailable(error);
    });
    if (!isTaken) return null;
    return {
      isHeld: () => this.#client === connecting,
      release: () => void callLock(client, 'pg_advisory_unlock', id).catch(() => drop(client)),
    };
  }

  /** While no node joins, which would take the look at the lock for a copy. */
  isAlone(): Promise<boolean> {
    return this.exclusively(JOINING, async () =>
      this.#hasOnlyHold(await this.client()).catch((error: unknown) => {
        throw unavailable(error);
      }),
    );
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#beat);
    const client = await this.#client?.catch(() => null);
    await client?.end();
  }

  /** By trying, because waiting in the server would hold up all else on this connection. */
  async #lock(client: pg.Client, id: string): Promise<void> {
    const givesUpAt = performance.now() + LOCK_WAIT_MS;
    while (!(await callLock(client, 'pg_try_advisory_lock', id))) {
      if (performance.now() > givesUpAt) throw new Error('Another node has held a lock too long.');
      await sleep(Math.random() * LOCK_POLL_MS);
    }
  }

  async #connect(): Promise<pg.Client> {
    const { schema } = this.#address;
    const client = await connect(this.#address, {
      settings: [...SETTINGS, `LISTEN ${quoted(channelOf(schema))}`],
      timeoutMs: QUERY_TIMEOUT_MS,
    });
    client.on('notification', ({ payload = '' }) => {
      const { sender, topics } = readPayload(payload);
      if (!this.#isOwnTag(sender)) topics.forEach((topic) => this.events.emit('news', topic));
    });
    try {
      await this.#enter(client);
    } catch (error) {
      drop(client);
      throw error;
    }
    client.once('error', () => drop(client)).once('end', () => (this.#client = null));
    this.events.emit('rejoined');
    return client;
  }

  async #hasOnlyHold(client: pg.Client): Promise<boolean> {
    const inUse = lockId(this.#address.schema, IN_USE);
    const isAlone = await callLock(client, 'pg_try_advisory_lock', inUse);
    if (isAlone) await callLock(client, 'pg_advisory_unlock', inUse);
    return isAlone;
  }

  /** One node at a time, so that only the first of those that start together finds itself alone. */
  async #enter(client: pg.Client): Promise<void> {
    const { schema } = this.#address;
    const [door, inUse] = [lockId(schema, JOINING), lockId(schema, IN_USE)];
    await callLock(client, 'pg_advisory_lock', door);
    const isAlone = await this.#hasOnlyHold(client);
    if (!(await callLock(client, 'pg_try_advisory_lock_shared', inUse)))
      throw new StoreOpenError('a copy into it is under way');
    await this.#onJoin(isAlone);
    await callLock(client, 'pg_advisory_unlock', door);
  }
}
