import { z } from 'zod';
import { isoTime } from '../../../domain/core/view.js';
import type { Services } from '../../../services/services.js';
import { json } from '../../openapi/route-docs.js';
import { noQuery } from '../../schemas/fields.js';
import type { App } from '../routes.js';

export function timeRoutes(app: App, services: Services): void {
  app.get(
    '/v1/time',
    {
      schema: {
        operationId: 'getTime',
        summary: "Read the server's clock",
        description: "A game's `deadline` goes by this clock, from which a device's may differ.",
        tags: ['Server'],
        querystring: noQuery,
        response: {
          200: json('The time, to the millisecond.', z.object({ now: z.iso.datetime() })),
        },
        docs: { token: 'unused', example: { now: '2026-01-01T12:00:00.000Z' } },
      },
    },
    (_request, reply) => {
      reply.header('cache-control', 'no-store');
      return { now: isoTime(services.now()) };
    },
  );
}
