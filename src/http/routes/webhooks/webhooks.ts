import { z } from 'zod';
import type { Services } from '../../../services/services.js';
import { ATTEMPTS_KEPT } from '../../../services/webhooks/attempts.js';
import { json, noContent } from '../../openapi/route-docs.js';
import { keyedRequestOf, sessionOf } from '../../requests.js';
import { idParams, noQuery, pageFields, pageOf } from '../../schemas/fields.js';
import {
  createdWebhookSchema,
  deliverySchema,
  EXAMPLE_DELIVERY,
  EXAMPLE_WEBHOOK,
  newWebhookSchema,
  webhookSchema,
} from '../../schemas/webhook.js';
import type { App } from '../routes.js';

const common = { tags: ['Back ends'] };
const access = { token: 'required', scope: 'manage' } as const;
const params = idParams("The webhook's id.", EXAMPLE_WEBHOOK.id);

export function webhookRoutes(app: App, services: Services): void {
  const { webhooks } = services;

  app.post(
    '/v1/me/webhooks',
    {
      schema: {
        ...common,
        operationId: 'createWebhook',
        summary: 'Create a webhook',
        description:
          "From now on the account's events are posted to `url`, in order and at least once, signed as Standard Webhooks.",
        querystring: noQuery,
        body: newWebhookSchema,
        response: { 201: json('The webhook, with its secret.', createdWebhookSchema) },
        docs: {
          ...access,
          isIdempotent: true,
          errors: ['limit-reached', 'not-found'],
          bodyExamples: {
            'Turns and endings': { url: EXAMPLE_WEBHOOK.url, types: EXAMPLE_WEBHOOK.types },
          },
          example: { ...EXAMPLE_WEBHOOK, secret: `whsec_${'x'.repeat(43)}=` },
        },
      },
    },
    async (request, reply) => {
      const session = await sessionOf(services, request);
      const keyed = keyedRequestOf(request, { kind: 'account', session }, null);
      const hook = await webhooks.create(session, request.body, keyed);
      reply.code(201).header('cache-control', 'no-store');
      return hook;
    },
  );

  app.get(
    '/v1/me/webhooks',
    {
      schema: {
        ...common,
        operationId: 'listWebhooks',
        summary: 'List your webhooks',
        querystring: z.strictObject(pageFields),
        response: { 200: json('Oldest first.', pageOf(webhookSchema)) },
        docs: { ...access, example: { items: [EXAMPLE_WEBHOOK], nextCursor: null } },
      },
    },
    async (request) => webhooks.list(await sessionOf(services, request), request.query),
  );

  app.delete(
    '/v1/me/webhooks/:id',
    {
      schema: {
        ...common,
        operationId: 'deleteWebhook',
        summary: 'Delete a webhook',
        params,
        querystring: noQuery,
        response: { 204: noContent('The webhook and its log are gone.') },
        docs: { ...access, errors: ['not-found'] },
      },
    },
    async (request, reply) => {
      await webhooks.delete(await sessionOf(services, request), request.params.id);
      reply.code(204);
    },
  );

  app.get(
    '/v1/me/webhooks/:id/deliveries',
    {
      schema: {
        ...common,
        operationId: 'listWebhookDeliveries',
        summary: "List a webhook's attempts",
        description: `The latest ${ATTEMPTS_KEPT} are kept.`,
        params,
        querystring: z.strictObject(pageFields),
        response: { 200: json('Newest first.', pageOf(deliverySchema)) },
        docs: {
          ...access,
          errors: ['not-found'],
          example: { items: [EXAMPLE_DELIVERY], nextCursor: null },
        },
      },
    },
    async (request) =>
      webhooks.deliveries(await sessionOf(services, request), request.params.id, request.query),
  );

  app.post(
    '/v1/me/webhooks/:id/test',
    {
      schema: {
        ...common,
        operationId: 'testWebhook',
        summary: 'Test a webhook',
        description:
          'Posts one `webhook.test`, and waits for the receiver. If it is delivered, a retry that was waiting is made at once.',
        params,
        querystring: noQuery,
        response: { 200: json('The attempt, whether it failed or not.', deliverySchema) },
        docs: {
          ...access,
          errors: ['not-found'],
          example: { ...EXAMPLE_DELIVERY, eventId: 0, type: 'webhook.test' },
        },
      },
    },
    async (request) => webhooks.test(await sessionOf(services, request), request.params.id),
  );
}
