import { randomBytes, randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Session } from '../../domain/core/player.js';
import { isoTime } from '../../domain/core/view.js';
import { EVENT_TYPES, type EventType } from '../../domain/events/account-events.js';
import { progressPast, type Webhook } from '../../domain/webhooks/webhook.js';
import type { Cluster } from '../../store/cluster/cluster.js';
import type { Writer } from '../../store/core/database.js';
import { unlessEndedWrite } from '../../store/identity/accounts.js';
import {
  deleteHookWrite,
  endPauseWrite,
  newHookWrite,
  type WebhookReads,
} from '../../store/webhooks/webhooks.js';
import { GameIds, isUuid } from '../core/game-ids.js';
import type { Idempotency, IdempotencyKey, KeyedRequest } from '../core/idempotency.js';
import type { KeyedLock } from '../core/keyed-lock.js';
import { Cursors, type Page, type PageRequest } from '../core/paging.js';
import { excerpt, invalidField, limitReached, problem, stopping } from '../core/problem.js';
import { RateLimiter, type RateLimits } from '../core/rate-limiter.js';
import type { EventLog } from '../events/event-log.js';
import type { Attempts, Payload } from './attempts.js';
import type { Outbound } from './outbound.js';
import { hookNews, type Senders } from './senders.js';
import { deliveryView, webhookView, type DeliveryView, type WebhookView } from './views.js';

type HookOrder = Readonly<{ url: string; types?: readonly EventType[] | null }>;

type Created = WebhookView & Readonly<{ secret: string }>;

/** The URL and the secret are left out, so that they go when the hook does. */
type Memo = Readonly<{ id: string; cursor: number }>;

const MAX_FOR_ACCOUNT = 5;

// Each has one request under way at most, so none ever waits for another's connection.
const MAX_IN_ALL = 1_000;

// Both make the server ask another machine at once.
const CALLS = { max: 30, windowMs: 60_000, description: 'new webhooks and tests a minute' };

const HOOK_CURSORS = new Cursors('webhooks', z.uuid());
const DELIVERY_CURSORS = new Cursors('deliveries', z.uuid());

const testPayload = (at: number): Payload => ({
  id: 0,
  type: 'webhook.test',
  at: isoTime(at),
  gameId: null,
  version: null,
  seats: [],
  externalIds: [],
  metadata: null,
  tournamentId: null,
  round: null,
});

type Needs = Readonly<{
  attempts: Attempts;
  senders: Senders;
  outbound: Outbound;
  eventLog: EventLog;
  idempotency: Idempotency;
  locks: KeyedLock;
  rateLimits: RateLimits;
  webhookReads: WebhookReads;
  writer: Writer;
  cluster: Cluster;
  now: () => number;
}>;

/** What an account does with its webhooks. */
export class Webhooks {
  readonly #needs: Needs;
  readonly #calls: RateLimiter;
  readonly #ids = new GameIds();

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#calls = new RateLimiter(CALLS, needs.rateLimits);
  }

  async create(session: Session, order: HookOrder, keyed: KeyedRequest | null): Promise<Created> {
    const { idempotency, senders } = this.#needs;
    const requestKey = idempotency.keyOf<Memo>(keyed);
    const { id, cursor } = await this.#register(session, order, requestKey).catch(
      (error: unknown) => requestKey.recover(error),
    );
    senders.reread(id);
    const hook = await this.#own(session, id);
    return { ...webhookView({ ...hook, ...progressPast(cursor) }), secret: hook.secret };
  }

  async list({ player }: Session, page: PageRequest): Promise<Page<WebhookView>> {
    const after = HOOK_CURSORS.read(page) ?? '';
    const rest = (await this.#needs.webhookReads.of(player.id)).filter(({ id }) => id > after);
    return HOOK_CURSORS.page(rest.map(webhookView), page, ({ id }) => id);
  }

  async delete(session: Session, id: string): Promise<void> {
    const { senders, writer, cluster } = this.#needs;
    await this.#own(session, id);
    await writer.write([...deleteHookWrite(id), ...hookNews(cluster, id)]);
    senders.reread(id);
  }

  async deliveries(session: Session, id: string, page: PageRequest): Promise<Page<DeliveryView>> {
    const before = DELIVERY_CURSORS.read(page);
    await this.#own(session, id);
    const attempts = await this.#needs.webhookReads.attempts(id, before, page.limit + 1);
    return DELIVERY_CURSORS.page(attempts.map(deliveryView), page, (attempt) => attempt.id);
  }

  /** Sends one message outside the feed. If it arrives, a retry that is waiting is made at once. */
  async test(session: Session, id: string): Promise<DeliveryView> {
    const { attempts, senders, cluster, now } = this.#needs;
    const hook = await this.#own(session, id);
    await this.#calls.take(hook.accountId);
    const message = { key: `test-${randomUUID()}`, payload: testPayload(now()), attempt: 1 };
    const attempt = await attempts.make(hook, message);
    if (attempt === null) throw stopping();

    const isBack = attempt.error === null && hook.retryAt !== null;
    const also = isBack ? [...endPauseWrite(id), ...hookNews(cluster, id)] : [];
    await attempts.record(id, [attempt], also);
    if (isBack) senders.reread(id);
    return deliveryView(attempt);
  }

  async #own({ player }: Session, id: string): Promise<Webhook> {
    const hook = isUuid(id) ? await this.#needs.webhookReads.find(id) : null;
    if (hook?.accountId === player.id) return hook;
    throw problem('not-found', `You have no webhook with the id "${excerpt(id)}".`);
  }

  async #register(session: Session, order: HookOrder, key: IdempotencyKey<Memo>): Promise<Memo> {
    const { outbound, locks } = this.#needs;
    await this.#calls.take(session.player.id);
    if (await outbound.isRefused(new URL(order.url))) {
      throw invalidField(
        'url',
        "This leads to a loopback, private, link-local or reserved address. The server's operator can allow it with WEBHOOK_ALLOW.",
      );
    }
    return locks.run('webhooks', () => this.#store(session, order, key));
  }

  async #store(session: Session, order: HookOrder, key: IdempotencyKey<Memo>): Promise<Memo> {
    const { eventLog, webhookReads, writer, cluster, now } = this.#needs;
    const accountId = session.player.id;
    if ((await webhookReads.of(accountId)).length >= MAX_FOR_ACCOUNT)
      throw limitReached(`${MAX_FOR_ACCOUNT} webhooks for an account. Delete one first`);
    if ((await webhookReads.countOn()) >= MAX_IN_ALL)
      throw limitReached(`${MAX_IN_ALL} webhooks on this server. Use GET /v1/me/events instead`);

    const { url, types } = order;
    const hook: Webhook = {
      ...this.#ids.next(now()),
      accountId,
      url,
      types: types ? EVENT_TYPES.filter((type) => types.includes(type)) : null,
      secret: `whsec_${randomBytes(32).toString('base64')}`,
      ...progressPast(await eventLog.latestId(accountId)),
    };
    const memo = { id: hook.id, cursor: hook.cursor };
    await writer.write([
      ...newHookWrite(hook),
      ...unlessEndedWrite(session, 'Webhook', hook.id),
      ...key.receipt(memo),
      ...hookNews(cluster, hook.id),
    ]);
    return memo;
  }
}
