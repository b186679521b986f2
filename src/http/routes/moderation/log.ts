import { z } from 'zod';
import type { LogLineView } from '../../../services/moderation/admin-log.js';
import type { Services } from '../../../services/services.js';
import { EXAMPLE_ACCOUNT, EXAMPLE_PLAYER_ID } from '../../openapi/examples.js';
import { json } from '../../openapi/route-docs.js';
import { adminOf } from '../../requests.js';
import { adminLogLineSchema } from '../../schemas/admin-player.js';
import { pageFields, pageOf, queryId } from '../../schemas/fields.js';
import type { App } from '../routes.js';
import { ADMIN_ACCESS, ADMIN_TAGS } from './common.js';

const EXAMPLE: LogLineView = {
  id: '019b8517-0428-7000-9d41-6b0e3c5a7f12',
  action: 'ban',
  admin: { ...EXAMPLE_ACCOUNT, kind: 'account' },
  playerId: EXAMPLE_PLAYER_ID,
  player: { id: EXAMPLE_PLAYER_ID, name: 'John', kind: 'guest' },
  gameId: null,
  facts: {},
  at: '2026-01-03T18:20:41.000Z',
};

export function adminLogRoutes(app: App, services: Services): void {
  app.get(
    '/v1/admin/log',
    {
      schema: {
        ...ADMIN_TAGS,
        operationId: 'listAdminLog',
        summary: 'List what admins have done',
        description: 'Lines are only ever added, each in the commit of its act.',
        querystring: z.strictObject({
          playerId: queryId().optional().describe('What was done to this player.'),
          ...pageFields,
        }),
        response: { 200: json('Newest first.', pageOf(adminLogLineSchema)) },
        docs: { ...ADMIN_ACCESS, example: { items: [EXAMPLE], nextCursor: null } },
      },
    },
    async (request) => {
      await adminOf(services, request);
      return services.adminLog.page(request.query);
    },
  );
}
