import type { EventType } from '../../domain/events/account-events.js';
import type {
  Attempt,
  DeliveryError,
  OffReason,
  Progress,
  Webhook,
} from '../../domain/webhooks/webhook.js';
import type { Reader } from '../core/reader.js';
import { deleter, inserter, updater, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

const insertHook = inserter<Model.Webhook>('Webhook');
const deleteHook = deleter<Pick<Model.Webhook, 'id'>>('Webhook');
const setProgress = updater<Progress & Readonly<{ id: string }>>('Webhook', 'id');
const setRetryAt = updater<Pick<Model.Webhook, 'id' | 'retryAt'>>('Webhook', 'id');
const insertAttempt = inserter<Model.WebhookAttempt>('WebhookAttempt');
const deleteAttempt = deleter<Pick<Model.WebhookAttempt, 'webhookId' | 'id'>>('WebhookAttempt');

const IS_ON = { offReason: null };

const hookOf = (row: Model.Webhook): Webhook => ({
  ...row,
  types: row.types === null ? null : (row.types.split(' ') as EventType[]),
  createdAt: row.createdAt.getTime(),
  retryAt: row.retryAt?.getTime() ?? null,
  offReason: row.offReason as OffReason | null,
});

export const newHookWrite = (hook: Webhook): Write => [
  insertHook({ ...hook, types: hook.types?.join(' ') ?? null }),
];

/** Its attempts go with it. */
export const deleteHookWrite = (id: string): Write => [deleteHook({ id })];

export const progressWrite = (
  id: string,
  { cursor, failures, retryAt, offReason }: Progress,
): Write => [setProgress({ id, cursor, failures, retryAt, offReason })];

export const endPauseWrite = (id: string): Write => [setRetryAt({ id, retryAt: null })];

export class WebhookReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  async find(id: string): Promise<Webhook | null> {
    const row = await this.#reader.webhook.findUnique({ where: { id } });
    return row && hookOf(row);
  }

  /** Oldest first. */
  async of(accountId: string): Promise<Webhook[]> {
    const rows = await this.#reader.webhook.findMany({
      where: { accountId },
      orderBy: { id: 'asc' },
    });
    return rows.map(hookOf);
  }

  async idsOfThoseOn(): Promise<string[]> {
    const rows = await this.#reader.webhook.findMany({ select: { id: true }, where: IS_ON });
    return rows.map(({ id }) => id);
  }

  countOn(): Promise<number> {
    return this.#reader.webhook.count({ where: IS_ON });
  }

  /** Newest first. */
  async attempts(webhookId: string, beforeId: string | null, limit: number): Promise<Attempt[]> {
    const rows = await this.#reader.webhookAttempt.findMany({
      where: { webhookId, id: { lt: beforeId ?? undefined } },
      omit: { webhookId: true },
      orderBy: { id: 'desc' },
      take: limit,
    });
    return rows.map((row) => ({
      ...row,
      at: row.at.getTime(),
      error: row.error as DeliveryError | null,
    }));
  }

  /** What adds `attempts` to a hook's log, and cuts that to the latest `kept`. */
  async logWrite(webhookId: string, attempts: readonly Attempt[], kept: number): Promise<Write> {
    if (attempts.length === 0) return [];
    const added = attempts.slice(-kept);
    const oldest = await this.#reader.webhookAttempt.findMany({
      select: { webhookId: true, id: true },
      where: { webhookId },
      orderBy: { id: 'desc' },
      skip: kept - added.length,
    });
    return [
      ...added.map((attempt) => insertAttempt({ webhookId, ...attempt })),
      ...oldest.map(deleteAttempt),
    ];
  }
}
