import { z } from 'zod';
import {
  exportFormatsIn,
  exportGame,
  exportMediaTypesIn,
} from '../../../services/archive/exports.js';
import { invalidField } from '../../../services/core/problem.js';
import type { Services } from '../../../services/services.js';
import { LONG_READ } from '../../long-reads.js';
import { EXAMPLES } from '../../openapi/examples.js';
import { json, type RouteDocs } from '../../openapi/route-docs.js';
import { readRequestOf } from '../../requests.js';
import {
  pageFields,
  pageOf,
  queryNumber,
  spectateField,
  userField,
  viewSeatField,
} from '../../schemas/fields.js';
import { schemasOf } from '../../schemas/of-catalog.js';
import { waitFields, waitOf } from '../../waiting.js';
import { gameParams, type App } from '../routes.js';

const gameRead = { tags: ['History'], params: gameParams };

const readDocs = {
  token: 'optional',
  scope: 'read',
  errors: ['forbidden', 'not-found'],
} satisfies Partial<RouteDocs>;

export function historyRoutes(app: App, services: Services): void {
  const schemas = schemasOf(services.catalog);

  app.get(
    '/v1/games/:id',
    {
      schema: {
        ...gameRead,
        operationId: 'getGame',
        summary: 'Fetch a game, now or at any version',
        querystring: z.strictObject({
          version: queryNumber().optional().describe('Show the game as it was after this entry.'),
          ...waitFields('For a long poll: answer once the version is above this.'),
          seat: viewSeatField,
          externalId: userField,
          spectate: spectateField,
        }),
        response: { 200: json('The game, as the caller may see it.', schemas.game) },
        docs: { ...readDocs, hasText: true, invitation: 'look', example: EXAMPLES.finished },
      },
    },
    async (request, reply) => {
      const { version, after, wait } = request.query;
      if (after === undefined && wait !== undefined)
        throw invalidField('after', 'Say which version to wait beyond.');
      if (after !== undefined) {
        if (version !== undefined)
          throw invalidField('version', 'A past version cannot be waited for.');
        // Asked before the wait too, so that a refusal comes at once.
        await services.history.game(await readRequestOf(services, request));
        await services.feed.poll(
          request.params.id,
          waitOf(request.query, reply),
          (game) => game.version > after,
        );
      }
      return services.history.game(await readRequestOf(services, request), version);
    },
  );

  app.get(
    '/v1/games/:id/history',
    {
      ...LONG_READ,
      schema: {
        ...gameRead,
        operationId: 'listEntries',
        summary: "List a game's entries",
        querystring: z.strictObject({
          seat: viewSeatField,
          spectate: spectateField,
          ...pageFields,
        }),
        response: { 200: json('Entries, oldest first.', pageOf(schemas.entry)) },
        docs: { ...readDocs, example: EXAMPLES.history },
      },
    },
    async (request) =>
      services.history.entries(await readRequestOf(services, request), request.query),
  );

  app.get(
    '/v1/games/:id/export',
    {
      ...LONG_READ,
      schema: {
        ...gameRead,
        operationId: 'exportGame',
        summary: 'Export a game as a file',
        querystring: z.strictObject({
          format: z
            .enum(exportFormatsIn(services.catalog))
            .default('text')
            .describe("One of the type's `exportFormats`."),
          seat: viewSeatField,
          spectate: spectateField,
        }),
        response: {
          200: {
            description:
              "A transcript, a table with a row for each entry, or the game's own format.",
            content: Object.fromEntries(
              exportMediaTypesIn(services.catalog).map((type) => [type, { schema: z.string() }]),
            ),
          },
        },
        docs: { ...readDocs, example: EXAMPLES.exports },
      },
    },
    async (request, reply) => {
      const { format } = request.query;
      const file = exportGame(
        await services.history.record(await readRequestOf(services, request)),
        format,
      );
      const disposition = format === 'text' ? 'inline' : 'attachment';
      reply
        .type(`${file.mediaType}; charset=utf-8`)
        .header('content-disposition', `${disposition}; filename="${file.name}"`);
      return file.content;
    },
  );
}
