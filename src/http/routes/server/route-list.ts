import { z } from 'zod';
import { json } from '../../openapi/route-docs.js';
import { noQuery } from '../../schemas/fields.js';
import { named } from '../../schemas/names.js';
import type { App } from '../routes.js';

const routeListSchema = z
  .object({
    docs: z.string().describe('The path of Swagger UI.'),
    openapi: z.string().describe('The path of the OpenAPI document.'),
    routes: z
      .record(z.string(), z.string())
      .describe("Each route's summary, by its method and path."),
  })
  .apply(named('RouteList'));

export function routeListRoutes(app: App): void {
  const { prefix, routes } = app.routeIndex;

  app.get(
    '/v1',
    {
      schema: {
        operationId: 'listRoutes',
        summary: 'List the routes',
        tags: ['Server'],
        querystring: noQuery,
        response: { 200: json('Every route, and where to read more.', routeListSchema) },
        docs: {
          token: 'unused',
          example: {
            docs: '/docs',
            openapi: '/openapi.json',
            routes: { 'POST /v1/games': 'Create a game' },
          },
        },
      },
    },
    (_request, reply) => {
      const list = {
        docs: `${prefix}/docs`,
        openapi: `${prefix}/openapi.json`,
        routes: Object.fromEntries(
          routes.map(({ method, path, summary }) => [`${method} ${prefix}${path}`, summary]),
        ),
      };
      // Always indented, a route to a line: it is for people.
      reply.type('application/json; charset=utf-8').send(`${JSON.stringify(list, null, 2)}\n`);
    },
  );
}
