import { z } from 'zod';
import { PRESENT_FOR_MS } from '../../../services/presence/presence.js';
import type { Services } from '../../../services/services.js';
import { json } from '../../openapi/route-docs.js';
import { callerOf } from '../../requests.js';
import { noQuery } from '../../schemas/fields.js';
import { named } from '../../schemas/names.js';
import { gameParams, type App } from '../routes.js';

const presenceSchema = z
  .object({ seats: z.array(z.int()).describe('Those whose holder is at the table. Never a bot.') })
  .apply(named('Presence'));

const common = {
  tags: ['Play apart'],
  params: gameParams,
  querystring: noQuery,
  response: { 200: json('Who is present now.', presenceSchema) },
};

const example = { seats: [0] };

export function presenceRoutes(app: App, services: Services): void {
  app.post(
    '/v1/games/:id/presence',
    {
      schema: {
        ...common,
        operationId: 'reportPresence',
        summary: 'Say that you are at the table',
        description:
          `The caller's seats, if any, count as present for ${PRESENT_FOR_MS / 1000} seconds. ` +
          'Nothing is stored, and the game keeps its version.',
        body: z.strictObject({
          present: z.boolean().default(true).describe('False on leaving the table.'),
        }),
        docs: {
          token: 'optional',
          scope: 'play',
          errors: ['forbidden', 'not-found'],
          bodyExamples: { Here: {}, Leaving: { present: false } },
          example,
        },
      },
    },
    async (request) => {
      const caller = await callerOf(services, request);
      return services.presence.report({ gameId: request.params.id, caller }, request.body.present);
    },
  );

  app.get(
    '/v1/games/:id/presence',
    {
      schema: {
        ...common,
        operationId: 'getPresence',
        summary: 'See who is at the table',
        docs: { token: 'if-private', errors: ['not-found'], example },
      },
    },
    ({ params }) => services.presence.read(params.id),
  );
}
