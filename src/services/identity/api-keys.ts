import { createHmac, randomBytes, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { SCOPES, type Scope, type Session } from '../../domain/core/player.js';
import { isoTime } from '../../domain/core/view.js';
import type { Writer } from '../../store/core/database.js';
import { unlessEndedWrite } from '../../store/identity/accounts.js';
import {
  endKeyWrite,
  newKeyWrite,
  type ApiKey,
  type ApiKeyReads,
} from '../../store/identity/api-keys.js';
import type { Idempotency, IdempotencyKey, KeyedRequest } from '../core/idempotency.js';
import type { KeyedLock } from '../core/keyed-lock.js';
import { Cursors, type Page, type PageRequest } from '../core/paging.js';
import { excerpt, limitReached, problem } from '../core/problem.js';
import { endedMeanwhile, KEY_PREFIX, sessionIdOf, type Sessions } from './sessions.js';

type KeyOrder = Readonly<{ name: string; scopes: readonly Scope[] }>;

export type KeyView = Omit<ApiKey, 'createdAt' | 'lastUsedAt'> &
  Readonly<{ createdAt: string; lastUsedAt: string | null }>;

/** `token` is the session's, as it was sent. */
type Maker = Readonly<{ session: Session; token: string; keyed: KeyedRequest | null }>;

type Memo = Readonly<{ view: KeyView; salt: string; sessionId: string }>;

const MAX_KEYS = 20;

const CURSORS = new Cursors('keys', z.uuid());

const viewOf = ({ id, name, scopes, createdAt, lastUsedAt }: ApiKey): KeyView => ({
  id,
  name,
  scopes,
  createdAt: isoTime(createdAt),
  lastUsedAt: lastUsedAt === null ? null : isoTime(lastUsedAt),
});

/** A retry needs the same key again, and neither a key nor a session's token is ever stored. */
const keyFrom = (token: string, salt: string): string =>
  KEY_PREFIX + createHmac('sha256', token).update(salt).digest('base64url');

type Needs = Readonly<{
  sessions: Sessions;
  idempotency: Idempotency;
  locks: KeyedLock;
  apiKeyReads: ApiKeyReads;
  writer: Writer;
  now: () => number;
}>;

export class ApiKeys {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async create(maker: Maker, order: KeyOrder): Promise<KeyView & Readonly<{ key: string }>> {
    const { idempotency, locks } = this.#needs;
    const { session, token, keyed } = maker;
    const requestKey = idempotency.keyOf<Memo>(keyed);
    const { view, salt, sessionId } = await locks
      .run(`keys ${session.player.id}`, () => this.#store(maker, order, requestKey))
      .catch((error: unknown) => requestKey.recover(error));
    if (sessionId === session.id) return { ...view, key: keyFrom(token, salt) };
    throw problem(
      'idempotency-mismatch',
      'This Idempotency-Key was first sent in another session, and a key is shown only to that one.',
    );
  }

  async list({ player }: Session, page: PageRequest): Promise<Page<KeyView>> {
    const keys = await this.#needs.apiKeyReads.of(player.id);
    const after = CURSORS.read(page);
    const rest = keys.slice(keys.findIndex(({ id }) => id === after) + 1);
    return CURSORS.page(rest.map(viewOf), page, ({ id }) => id);
  }

  async delete({ player }: Session, id: string): Promise<void> {
    const { apiKeyReads, sessions } = this.#needs;
    if (!(await apiKeyReads.of(player.id)).some((key) => key.id === id))
      throw problem('not-found', `You have no key with the id "${excerpt(id)}".`);
    await sessions.endBy(player.id, endKeyWrite(id));
  }

  async #store(
    { session, token }: Maker,
    order: KeyOrder,
    requestKey: IdempotencyKey<Memo>,
  ): Promise<Memo> {
    const { apiKeyReads, writer, now } = this.#needs;
    const accountId = session.player.id;
    if ((await apiKeyReads.of(accountId)).length >= MAX_KEYS)
      throw limitReached(`${MAX_KEYS} keys for an account. Delete one first`);
    const scopes = SCOPES.filter((scope) => order.scopes.includes(scope));
    const key = { id: randomUUID(), name: order.name, scopes, createdAt: now(), lastUsedAt: null };
    const memo = {
      view: viewOf(key),
      salt: randomBytes(32).toString('hex'),
      sessionId: session.id,
    };
    const hash = sessionIdOf(keyFrom(token, memo.salt));
    await writer.write([
      ...newKeyWrite(accountId, hash, key),
      ...unlessEndedWrite(session, 'ApiKey', key.id),
      ...requestKey.receipt(memo),
    ]);
    if ((await apiKeyReads.session(hash)) === null) throw endedMeanwhile();
    return memo;
  }
}
