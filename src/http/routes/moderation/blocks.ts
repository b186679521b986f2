import { z } from 'zod';
import type { BlockView } from '../../../services/moderation/blocking.js';
import type { Services } from '../../../services/services.js';
import { EXAMPLE_PLAYER_ID } from '../../openapi/examples.js';
import { json, noContent } from '../../openapi/route-docs.js';
import { sessionOf } from '../../requests.js';
import { idParams, noQuery, pageFields, pageOf, queryId, timeField } from '../../schemas/fields.js';
import { named } from '../../schemas/names.js';
import { playerSchema } from '../../schemas/player.js';
import type { App } from '../routes.js';

const common = { tags: ['Club'] };

const blockSchema = z
  .object({ player: playerSchema, createdAt: timeField() })
  .apply(named('Block'));

const EXAMPLE: BlockView = {
  player: { id: EXAMPLE_PLAYER_ID, name: 'John', kind: 'account' },
  createdAt: '2026-01-02T07:43:02.400Z',
};

export function blockRoutes(app: App, services: Services): void {
  app.post(
    '/v1/me/blocks',
    {
      schema: {
        ...common,
        operationId: 'block',
        summary: "Block an account's challenges and chat",
        description: 'Its open challenges to you are declined. Blocking it again changes nothing.',
        querystring: noQuery,
        body: z.strictObject({ playerId: queryId().describe("The account's id.") }),
        response: { 201: json('The block.', blockSchema) },
        docs: {
          token: 'required',
          scope: 'play',
          errors: ['limit-reached'],
          bodyExamples: { 'An account': { playerId: EXAMPLE_PLAYER_ID } },
          example: EXAMPLE,
        },
      },
    },
    async (request, reply) => {
      const session = await sessionOf(services, request);
      const block = await services.blocking.block(session, request.body.playerId);
      reply.code(201);
      return block;
    },
  );

  app.get(
    '/v1/me/blocks',
    {
      schema: {
        ...common,
        operationId: 'listBlocks',
        summary: 'List the accounts that you block',
        querystring: z.strictObject(pageFields),
        response: { 200: json('In the order of their ids.', pageOf(blockSchema)) },
        docs: { token: 'required', scope: 'read', example: { items: [EXAMPLE], nextCursor: null } },
      },
    },
    async (request) => services.blocking.list(await sessionOf(services, request), request.query),
  );

  app.delete(
    '/v1/me/blocks/:id',
    {
      schema: {
        ...common,
        operationId: 'unblock',
        summary: 'Unblock an account',
        params: idParams("The account's id.", EXAMPLE_PLAYER_ID),
        querystring: noQuery,
        response: { 204: noContent('You do not block it, whether or not you did.') },
        docs: { token: 'required', scope: 'play' },
      },
    },
    async (request, reply) => {
      await services.blocking.unblock(await sessionOf(services, request), request.params.id);
      reply.code(204);
    },
  );
}
