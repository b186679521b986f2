import { z } from 'zod';
import type { Services } from '../../../services/services.js';
import { noContent } from '../../openapi/route-docs.js';
import { addressOf, sessionOf } from '../../requests.js';
import { externalIdSchema, noQuery } from '../../schemas/fields.js';
import type { App } from '../routes.js';

export function userRoutes(app: App, services: Services): void {
  app.delete(
    '/v1/me/users/:externalId',
    {
      schema: {
        tags: ['Back ends'],
        operationId: 'eraseUser',
        summary: 'Erase one of your users',
        description:
          'Their name, external id, chat and ratings go, they quit their open games, and every game ' +
          'stays whole. If no answer comes, send it again. Seated later, the id is a new player.',
        params: z.object({
          externalId: externalIdSchema.meta({
            description: 'Your own id for the user.',
            examples: ['7'],
          }),
        }),
        querystring: noQuery,
        response: { 204: noContent('The user is erased, or already was.') },
        docs: { token: 'required', scope: 'manage', errors: ['not-found'] },
      },
    },
    async (request, reply) => {
      const { player } = await sessionOf(services, request);
      request.isWaiting = true;
      await services.erasure.eraseUser(player.id, request.params.externalId, addressOf(request));
      reply.code(204);
    },
  );
}
