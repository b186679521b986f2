import { z } from 'zod';
import { choicesOf, STYLE_NAMES } from '../../../services/identity/avatars.js';
import { Cursors } from '../../../services/core/paging.js';
import type { Services } from '../../../services/services.js';
import { json } from '../../openapi/route-docs.js';
import { avatarStyleSchema } from '../../schemas/account.js';
import { pageFields, pageOf } from '../../schemas/fields.js';
import { playerParams, type App } from '../routes.js';

const CURSORS = new Cursors('avatar-styles', z.enum(STYLE_NAMES));

const STYLE_EXAMPLE = {
  style: 'thumbs',
  colors: ['background', 'eyes'],
  features: { mouth: ['variant1', 'variant2'] },
};

export function avatarRoutes(app: App, services: Services): void {
  app.get(
    '/v1/players/:id/avatar.svg',
    {
      schema: {
        operationId: 'getAvatar',
        summary: "Fetch a player's avatar",
        description: 'Any query is ignored, so that a page can use one to load a changed avatar.',
        tags: ['Players'],
        params: playerParams,
        response: {
          200: {
            description: 'The picture.',
            content: { 'image/svg+xml': { schema: z.string() } },
          },
        },
        docs: {
          token: 'unused',
          errors: ['not-found'],
          example: {
            'image/svg+xml': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">…</svg>',
          },
        },
      },
    },
    async ({ params }, reply) => {
      const svg = await services.players.avatar(params.id);
      reply.type('image/svg+xml').headers({
        'cache-control': 'max-age=60',
        'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'",
      });
      return svg;
    },
  );

  app.get(
    '/v1/avatar-styles',
    {
      schema: {
        operationId: 'listAvatarStyles',
        summary: 'List what an avatar can be made of',
        tags: ['Accounts'],
        querystring: z.strictObject(pageFields),
        response: {
          200: json('The styles, with their colours and features.', pageOf(avatarStyleSchema)),
        },
        docs: { token: 'unused', example: { items: [STYLE_EXAMPLE], nextCursor: null } },
      },
    },
    async ({ query }) => {
      const { items, nextCursor } = CURSORS.pageOfList(STYLE_NAMES, query);
      return { items: await Promise.all(items.map(choicesOf)), nextCursor };
    },
  );
}
