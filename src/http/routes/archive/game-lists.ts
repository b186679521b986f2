import { z } from 'zod';
import type { Services } from '../../../services/services.js';
import { LONG_READ } from '../../long-reads.js';
import { EXAMPLES } from '../../openapi/examples.js';
import { json } from '../../openapi/route-docs.js';
import { sessionOf } from '../../requests.js';
import { pageFields, pageOf } from '../../schemas/fields.js';
import { schemasOf } from '../../schemas/of-catalog.js';
import { requireTypeFilter } from '../known-types.js';
import type { App } from '../routes.js';
import { gameFilters, listRequestOf, OWN_FILTERS, spectatorRequestOf } from './game-filters.js';

export function gameListRoutes(app: App, services: Services): void {
  const filters = gameFilters(services.catalog);
  const games = pageOf(schemasOf(services.catalog).game);

  app.get(
    '/v1/games',
    {
      ...LONG_READ,
      schema: {
        operationId: 'listGames',
        summary: 'List games',
        tags: ['History'],
        querystring: z.strictObject({ ...filters, ...pageFields }),
        response: {
          200: json(
            "Spectators' views, newest first. Only public games, except with `tournamentId`.",
            games,
          ),
        },
        docs: { token: 'if-private', example: EXAMPLES.games },
      },
    },
    async ({ query }, reply) => {
      await requireTypeFilter(services, query.type);
      return services.gameList.page(await spectatorRequestOf(services, query, reply), query);
    },
  );

  app.get(
    '/v1/me/games',
    {
      ...LONG_READ,
      schema: {
        operationId: 'listMyGames',
        summary: "List your account's games, or those where it is your turn",
        description:
          'Every game, of any visibility, that you created or in which you or one of your users sits.',
        tags: ['Back ends'],
        querystring: z.strictObject({ ...filters, ...OWN_FILTERS, ...pageFields }),
        response: { 200: json('The games as you may see them, newest first.', games) },
        docs: { token: 'required', scope: 'read', example: EXAMPLES.games },
      },
    },
    async (request, reply) => {
      const { query } = request;
      const session = await sessionOf(services, request);
      await requireTypeFilter(services, query.type);
      return services.gameList.page(
        listRequestOf(query, { kind: 'account', session }, reply),
        query,
      );
    },
  );
}
