import { z } from 'zod';
import type { Services } from '../../../services/services.js';
import { EXAMPLE_GAME_ID } from '../../openapi/examples.js';
import { noContent } from '../../openapi/route-docs.js';
import { adminOf } from '../../requests.js';
import { idField, noQuery, queryNumber } from '../../schemas/fields.js';
import type { App } from '../routes.js';
import { ADMIN_ACCESS, ADMIN_TAGS } from './common.js';

export function chatModerationRoutes(app: App, services: Services): void {
  app.delete(
    '/v1/admin/games/:id/chat/:number',
    {
      schema: {
        ...ADMIN_TAGS,
        operationId: 'removeChatLine',
        summary: 'Remove a chat line',
        description: 'It keeps its number, and reads `(removed)`. Its reports are closed.',
        params: z.object({
          id: idField("The game's id.", EXAMPLE_GAME_ID),
          number: queryNumber().meta({ description: "The line's number.", examples: [1] }),
        }),
        querystring: noQuery,
        response: { 204: noContent('Its text is kept nowhere.') },
        docs: { ...ADMIN_ACCESS, errors: ['not-found'] },
      },
    },
    async (request, reply) => {
      const { id, number } = request.params;
      await services.chatModeration.remove(await adminOf(services, request), id, number);
      reply.code(204);
    },
  );
}
