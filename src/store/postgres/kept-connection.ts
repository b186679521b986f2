import { randomBytes } from 'node:crypto';
import type pg from 'pg';
import type { Address } from './address.js';
import { connect, drop, QUERY_TIMEOUT_MS } from './connect.js';

const SETTINGS = [
  // Every statement goes by a key. Plans are kept, and one that was made while a table was small
  // would go on reading all of it.
  'SET enable_seqscan = off',
  'SET enable_hashjoin = off',
  'SET enable_mergejoin = off',
  'SET plan_cache_mode = force_generic_plan',
  'SET jit = off',
  // So that the server gives up too, and frees its locks, when we do or when we have vanished.
  `SET statement_timeout = ${QUERY_TIMEOUT_MS}`,
  `SET idle_in_transaction_session_timeout = ${QUERY_TIMEOUT_MS}`,
];

type Kept = Readonly<{ client: Promise<pg.Client>; tag: string }>;

/** A connection for prepared statements that go by keys. It is made when needed, and again once lost. */
export class KeptConnection {
  readonly #address: Address;
  #kept: Kept | null = null;

  constructor(address: Address) {
    this.#address = address;
  }

  /** Tells the present connection from every earlier one. */
  get tag(): string | undefined {
    return this.#kept?.tag;
  }

  /** After an error that `isBroken`, the next task gets a new connection, which may reach another server. */
  async use<Result>(
    task: (client: pg.Client, tag: string) => Promise<Result>,
    isBroken: (error: unknown) => boolean = () => true,
  ): Promise<Result> {
    const kept = (this.#kept ??= this.#connect());
    const client = await kept.client;
    try {
      return await task(client, kept.tag);
    } catch (error) {
      if (isBroken(error)) {
        this.#forget(kept.tag);
        drop(client);
      }
      throw error;
    }
  }

  async end(): Promise<void> {
    await (await this.#kept?.client.catch(() => null))?.end();
  }

  #connect(): Kept {
    const tag = randomBytes(6).toString('hex');
    const forget = (): void => this.#forget(tag);
    const client = connect(this.#address, { settings: SETTINGS, timeoutMs: QUERY_TIMEOUT_MS });
    client.then((connected) => connected.on('error', forget).on('end', forget), forget);
    return { client, tag };
  }

  #forget(tag: string): void {
    if (this.tag === tag) this.#kept = null;
  }
}
