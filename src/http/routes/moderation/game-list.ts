import { z } from 'zod';
import type { Services } from '../../../services/services.js';
import { LONG_READ } from '../../long-reads.js';
import { EXAMPLES } from '../../openapi/examples.js';
import { json } from '../../openapi/route-docs.js';
import { adminOf } from '../../requests.js';
import { pageFields, pageOf } from '../../schemas/fields.js';
import { schemasOf } from '../../schemas/of-catalog.js';
import { gameFilters, listRequestOf } from '../archive/game-filters.js';
import { requireTypeFilter } from '../known-types.js';
import type { App } from '../routes.js';
import { ADMIN_ACCESS, ADMIN_TAGS } from './common.js';

export function adminGameListRoutes(app: App, services: Services): void {
  const games = pageOf(schemasOf(services.catalog).game);

  app.get(
    '/v1/admin/games',
    {
      ...LONG_READ,
      schema: {
        ...ADMIN_TAGS,
        operationId: 'listAdminGames',
        summary: 'Find games of any visibility',
        querystring: z.strictObject({ ...gameFilters(services.catalog), ...pageFields }),
        response: { 200: json("Newest first. Other players' secrets stay hidden.", games) },
        docs: { ...ADMIN_ACCESS, example: EXAMPLES.games },
      },
    },
    async (request, reply) => {
      const { query } = request;
      const session = await adminOf(services, request);
      await requireTypeFilter(services, query.type);
      const list = listRequestOf(query, { kind: 'account', session }, reply);
      return services.gameList.page({ ...list, isOfEverybody: true }, query);
    },
  );
}
