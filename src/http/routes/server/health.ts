import { z } from 'zod';
import { Problem } from '../../../services/core/problem.js';
import type { Services } from '../../../services/services.js';
import { json } from '../../openapi/route-docs.js';
import { VERSION } from '../../version.js';
import type { App } from '../routes.js';
import { named } from '../../schemas/names.js';

const HEALTHY = { status: 'ok', name: 'parlour', version: VERSION };

const healthSchema = z
  .object({ status: z.literal('ok'), name: z.literal('parlour'), version: z.string() })
  .apply(named('Health'));

export function healthRoutes(app: App, services: Services): void {
  app.get(
    '/health',
    {
      schema: {
        operationId: 'getHealth',
        summary: 'Check that the server is ready',
        tags: ['Server'],
        response: { 200: json('The server and its database answer.', healthSchema) },
        docs: { token: 'unused', example: HEALTHY },
      },
    },
    async () => {
      await services.checkHealth().catch((cause: unknown) => {
        throw new Problem(
          { code: 'unavailable', detail: 'The database does not answer.' },
          { cause },
        );
      });
      return HEALTHY;
    },
  );
}
