import { z } from 'zod';
import { EVENT_TYPES, type EventType } from '../../domain/events/account-events.js';
import { DELIVERY_ERRORS, OFF_REASONS } from '../../domain/webhooks/webhook.js';
import type { DeliveryView, WebhookView } from '../../services/webhooks/views.js';
import { timeField, type Field } from './fields.js';
import { named } from './names.js';

const MAX_URL_LENGTH = 2_000;

// The URL parser would drop or mend these in silence.
const UNWRITABLE = /[\s\p{Cc}\p{Cs}]/u;

const isWebUrl = (text: string): boolean =>
  /^https?:\/\//i.test(text) && !UNWRITABLE.test(text) && URL.canParse(text);

function hasNoCredentials(text: string): boolean {
  const { username, password } = new URL(text);
  return username === '' && password === '';
}

export const newWebhookSchema: Field<{ url: string; types?: EventType[] | null }> = z.strictObject({
  url: z
    .string()
    .trim()
    .max(MAX_URL_LENGTH, `A URL has at most ${MAX_URL_LENGTH} characters.`)
    .refine(isWebUrl, {
      error: 'Expected a URL that begins with https:// or http://.',
      abort: true,
    })
    .refine(hasNoCredentials, 'Leave out the name and password. The signature proves the sender.')
    .describe('Where events are posted. Its address must be public, or in `WEBHOOK_ALLOW`.'),
  types: z
    .array(z.enum(EVENT_TYPES))
    .min(1, 'Name at least one type, or leave this out for all.')
    .nullish()
    .describe('By default all, those of later releases too.'),
});

const webhookShape = {
  id: z.string(),
  url: z.string(),
  types: z.array(z.string()).nullable().describe('Null stands for all.'),
  status: z.enum(['on', 'retrying', 'off']),
  offReason: z
    .enum(OFF_REASONS)
    .nullable()
    .describe('`gone` after a 410, and `failing` after a day of retries.'),
  lastEventId: z.int().describe('The events up to this one are delivered, or were not wanted.'),
  failures: z.int().describe('How many attempts at the next event have failed.'),
  retryAt: timeField().nullable(),
  createdAt: timeField(),
};

export const webhookSchema: z.ZodType = z.object(webhookShape).apply(named('Webhook'));

export const createdWebhookSchema: z.ZodType = z
  .object({
    ...webhookShape,
    secret: z.string().describe('Verifies each request. It is shown only now.'),
  })
  .apply(named('CreatedWebhook'));

export const deliverySchema: z.ZodType = z
  .object({
    id: z.string(),
    eventId: z.int().describe('0 for a test.'),
    type: z.string().describe("The event's, or `webhook.test`."),
    attempt: z.int().describe('From 1 for each event.'),
    at: timeField(),
    durationMs: z.int(),
    delivered: z.boolean(),
    status: z.int().nullable().describe("The receiver's HTTP status, if it gave one."),
    error: z
      .string()
      .nullable()
      .describe(`Null if delivered, and else one of ${DELIVERY_ERRORS.join(', ')}.`),
  })
  .apply(named('WebhookDelivery'));

export const EXAMPLE_WEBHOOK: WebhookView = {
  id: '019b7da8-d7f0-7000-9b1e-3c5a7d2f8e41',
  // No name under .invalid is looked up, so trying the example sends nothing to anybody.
  url: 'https://your-bot.invalid/parlour',
  types: ['game.turn', 'game.ended'],
  status: 'on',
  offReason: null,
  lastEventId: 11,
  failures: 0,
  retryAt: null,
  createdAt: '2026-01-02T07:43:02.400Z',
};

export const EXAMPLE_DELIVERY: DeliveryView = {
  id: '019b7da8-d810-7000-a4c2-6e0b9f1d3a77',
  eventId: 12,
  type: 'game.turn',
  attempt: 1,
  at: '2026-01-02T07:43:02.416Z',
  durationMs: 38,
  delivered: true,
  status: 204,
  error: null,
};
