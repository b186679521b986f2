import { z } from 'zod';
import { EXPORTED_LISTS } from '../../../services/accounts/account-export.js';
import type { Services } from '../../../services/services.js';
import { EXAMPLE_PLAYER_ID } from '../../openapi/examples.js';
import { json } from '../../openapi/route-docs.js';
import { noQuery, timeField } from '../../schemas/fields.js';
import { named } from '../../schemas/names.js';
import { sendExport } from '../archive/export-requests.js';
import type { App } from '../routes.js';

const anyObject = z.record(z.string(), z.unknown());

const eachList = <Value>(value: Value): Record<string, Value> =>
  Object.fromEntries(Object.keys(EXPORTED_LISTS).map((name) => [name, value]));

const exportSchema = z
  .object({ exportedAt: timeField(), profile: anyObject, ...eachList(z.array(anyObject)) })
  .apply(named('AccountExport'));

export function accountExportRoutes(app: App, services: Services): void {
  app.get(
    '/v1/me/export',
    {
      exposeHeadRoute: false,
      schema: {
        operationId: 'exportMe',
        summary: 'Download all that is kept about your account',
        tags: ['Accounts'],
        querystring: noQuery,
        response: {
          200: json(
            'A file. It is streamed, and a failure midway cuts the connection.',
            exportSchema,
          ),
        },
        docs: {
          token: 'required',
          scope: 'session',
          example: {
            exportedAt: '2026-01-02T07:43:02.400Z',
            profile: { id: EXAMPLE_PLAYER_ID, name: 'John' },
            ...eachList([]),
            sessions: [{ expiresAt: '2026-02-01T07:43:02.400Z' }],
          },
        },
      },
    },
    (_request, reply) =>
      sendExport(services, { mine: true }, reply, (request) =>
        services.accountExport.download(request),
      ),
  );
}
