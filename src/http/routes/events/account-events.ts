import { z } from 'zod';
import type { Services } from '../../../services/services.js';
import { eventText, lastEventIdOf, sendEvents, type StreamTimes } from '../../event-stream.js';
import { eventStream, json } from '../../openapi/route-docs.js';
import { addressOf, sessionOf } from '../../requests.js';
import { accountEventSchema, EXAMPLE_EVENT } from '../../schemas/account-event.js';
import { pageFields, pageOf } from '../../schemas/fields.js';
import { waitFields, waitOf } from '../../waiting.js';
import type { App } from '../routes.js';

export function accountEventRoutes(app: App, services: Services, times: StreamTimes): void {
  const page = json('Events, oldest first.', pageOf(accountEventSchema));

  app.get(
    '/v1/me/events',
    {
      exposeHeadRoute: false,
      schema: {
        tags: ['Back ends'],
        operationId: 'listEvents',
        summary: "Read your account's events, or wait for the next",
        description:
          'Without `after` they start at the oldest that is kept. With `Accept: text/event-stream` ' +
          'they are Server-Sent Events, which resume after `Last-Event-ID`.',
        querystring: z.strictObject({
          ...waitFields('The `id` of the last event that the caller has seen.'),
          ...pageFields,
        }),
        response: {
          200: { ...page, content: { ...page.content, ...eventStream(accountEventSchema) } },
        },
        docs: {
          token: 'required',
          scope: 'read',
          errors: ['cursor-expired'],
          example: { items: [EXAMPLE_EVENT], nextCursor: null },
          otherExamples: {
            'text/event-stream': eventText({
              id: EXAMPLE_EVENT.id,
              json: JSON.stringify(EXAMPLE_EVENT),
            }),
          },
        },
      },
    },
    async (request, reply) => {
      const { query, headers } = request;
      const session = await sessionOf(services, request);
      if (!headers.accept?.toLowerCase().includes('text/event-stream'))
        return services.eventFeed.poll(session, {
          ...query,
          ...waitOf(query, reply),
          after: query.after,
        });

      const after = lastEventIdOf(request) ?? query.after;
      const stream = await services.eventFeed.stream(session, after, addressOf(request));
      request.isWaiting = true;
      return sendEvents(reply, stream, times);
    },
  );
}
