// The requests that the server makes, for OpenAPI's top-level `webhooks`.
import { accountEventSchema, EXAMPLE_EVENT } from '../schemas/account-event.js';
import { refTo } from '../schemas/names.js';

const header = (name: string, description: string): object => ({
  name,
  in: 'header',
  required: true,
  description,
  schema: { type: 'string' },
});

export const describeWebhooks = (): object => ({
  event: {
    post: {
      tags: ['Back ends'],
      operationId: 'receiveEvent',
      summary: "One of an account's events",
      description:
        'Posted to each webhook that wants its type, in order and at least once. A test has the type `webhook.test` and the id 0.',
      security: [],
      parameters: [
        header('webhook-id', 'The same on each retry.'),
        header('webhook-timestamp', 'When this attempt was made, in seconds since 1970.'),
        header(
          'webhook-signature',
          "`v1,` and the base64 HMAC-SHA256 of `ID.TIMESTAMP.BODY` under the webhook's secret, as in Standard Webhooks.",
        ),
      ],
      requestBody: {
        required: true,
        content: {
          'application/json': {
            schema: { $ref: refTo(accountEventSchema) },
            example: EXAMPLE_EVENT,
          },
        },
      },
      responses: {
        '2XX': { description: 'Delivered.' },
        410: { description: 'Turns the webhook off.' },
        default: { description: 'Retried for a day. A redirect is not followed.' },
      },
    },
  },
});
