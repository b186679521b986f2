import { z } from 'zod';
import type { Services } from '../../../services/services.js';
import { eventText, lastEventIdOf, sendEvents, type StreamTimes } from '../../event-stream.js';
import { EXAMPLES } from '../../openapi/examples.js';
import { eventStream, noContent } from '../../openapi/route-docs.js';
import { addressOf, readRequestOf } from '../../requests.js';
import { queryNumber, spectateField, viewSeatField } from '../../schemas/fields.js';
import { schemasOf } from '../../schemas/of-catalog.js';
import { gameParams, type App } from '../routes.js';

export function eventRoutes(app: App, services: Services, times: StreamTimes): void {
  app.get(
    '/v1/games/:id/events',
    {
      exposeHeadRoute: false,
      schema: {
        tags: ['Play apart'],
        params: gameParams,
        operationId: 'followGame',
        summary: 'Follow a game live',
        description:
          "Server-Sent Events. Each `id` is an entry's number, and its `data` is `{entry, game}`. It " +
          'starts with the latest entry, or resumes after `Last-Event-ID` or `after`, and ends with ' +
          'the game. Swagger UI shows a stream only once it has ended: use `curl -N`.',
        querystring: z.strictObject({
          after: queryNumber().optional().describe('The last entry that the caller has seen.'),
          seat: viewSeatField,
          spectate: spectateField,
        }),
        response: {
          200: {
            description: 'The stream.',
            content: eventStream(schemasOf(services.catalog).update),
          },
          204: noContent('The game is over, and its last entry has been seen.'),
        },
        docs: {
          token: 'optional',
          scope: 'read',
          errors: ['forbidden', 'not-found'],
          example: {
            'text/event-stream': eventText({ id: 1, json: JSON.stringify(EXAMPLES.update) }),
          },
        },
      },
    },
    async (request, reply) => {
      const after = lastEventIdOf(request) ?? request.query.after;
      const stream = await services.streams.open(
        await readRequestOf(services, request),
        after,
        addressOf(request),
      );
      if (stream === null) return reply.code(204).send(undefined);
      request.isWaiting = true;
      return sendEvents(reply, stream, times);
    },
  );
}
