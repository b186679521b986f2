import { isoTime } from '../../domain/core/view.js';
import type { Attempt, Webhook } from '../../domain/webhooks/webhook.js';

export type WebhookView = Pick<Webhook, 'id' | 'url' | 'types' | 'offReason' | 'failures'> &
  Readonly<{
    status: 'on' | 'retrying' | 'off';
    lastEventId: number;
    retryAt: string | null;
    createdAt: string;
  }>;

export type DeliveryView = Omit<Attempt, 'at'> & Readonly<{ at: string; delivered: boolean }>;

function statusOf({ offReason, failures }: Webhook): WebhookView['status'] {
  if (offReason !== null) return 'off';
  return failures > 0 ? 'retrying' : 'on';
}

// Named fields, because a spread would show the secret.
export const webhookView = (hook: Webhook): WebhookView => ({
  id: hook.id,
  url: hook.url,
  types: hook.types,
  status: statusOf(hook),
  offReason: hook.offReason,
  lastEventId: hook.cursor,
  failures: hook.failures,
  retryAt: hook.retryAt === null ? null : isoTime(hook.retryAt),
  createdAt: isoTime(hook.createdAt),
});

export const deliveryView = (attempt: Attempt): DeliveryView => ({
  ...attempt,
  at: isoTime(attempt.at),
  delivered: attempt.error === null,
});
