import { z } from 'zod';
import { DEFAULT_TYPE } from '../../../domain/games/built-in.js';
import type { Rules } from '../../../domain/core/rules.js';
import { Cursors } from '../../../services/core/paging.js';
import type { Services } from '../../../services/services.js';
import { json } from '../../openapi/route-docs.js';
import { noQuery, pageFields, pageOf } from '../../schemas/fields.js';
import { describeType, gameTypeSchema } from '../../schemas/game-type.js';
import { requireType, typeParams } from '../known-types.js';
import type { App } from '../routes.js';
import { boardPathOf } from './boards.js';

export function gameTypeRoutes(app: App, { catalog, enginePool }: Services): void {
  const cursors = new Cursors('game-types', z.enum(catalog.names));
  const describe = (rules: Rules): object => ({
    ...describeType(rules, enginePool.levelsFor(rules)),
    ...(rules.page?.board && { boardUrl: app.routeIndex.prefix + boardPathOf(rules.type) }),
  });
  const example = describe(catalog.rulesOf(DEFAULT_TYPE));

  app.get(
    '/v1/game-types',
    {
      schema: {
        operationId: 'listGameTypes',
        summary: 'List the game types',
        tags: ['Server'],
        querystring: z.strictObject(pageFields),
        response: { 200: json('The games that can be played here.', pageOf(gameTypeSchema)) },
        docs: { token: 'unused', example: { items: [example], nextCursor: null } },
      },
    },
    ({ query }) => {
      const { items, nextCursor } = cursors.pageOfList(catalog.names, query);
      return { items: items.map((type) => describe(catalog.rulesOf(type))), nextCursor };
    },
  );

  app.get(
    '/v1/game-types/:type',
    {
      schema: {
        operationId: 'getGameType',
        summary: 'Fetch a game type',
        tags: ['Server'],
        params: typeParams,
        querystring: noQuery,
        response: { 200: json('Its seats, rules, options and moves.', gameTypeSchema) },
        docs: { token: 'unused', errors: ['not-found'], example },
      },
    },
    ({ params }) => describe(requireType(catalog, params.type)),
  );
}
